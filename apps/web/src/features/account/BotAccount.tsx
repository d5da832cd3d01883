import type { Player } from '@wandplay/protocol'
import { Link } from 'wouter'
import { identityChanged } from '../../data/identity.ts'
import { server } from '../../data/server.ts'
import { Confirm } from '../../ui/Confirm.tsx'
import styles from './Tokens.module.css'

export function BotAccount({ name, bot }: Player) {
  const ladder = <Link href="/ladder?bots=true">a ladder of their own</Link>
  if (bot) {
    return (
      <section>
        <h3>Bot account</h3>
        <p className="soft">
          This account is a bot. Anyone can challenge it, and bots have {ladder}. To run the example
          bot, make a token, and type this in a copy of Wandplay’s source:
        </p>
        <code className={styles.command} translate="no">
          npm run bot {location.origin} TOKEN
        </code>
      </section>
    )
  }
  return (
    <section>
      <h3>Bot account</h3>
      <p className="soft">
        Is a program going to choose this account’s moves? Bots can be challenged by anyone, and
        have {ladder}. An account can become one until its first rated duel.
      </p>
      <Confirm
        verb="Mark as a bot"
        look=""
        question="Make this a bot account?"
        no="Stay a person"
        yes="Become a bot"
        onConfirm={() => server.call('POST /api/me/bot').then(identityChanged)}
      >
        <bdi>{name}</bdi> will be marked as a bot, and can never have a rated duel with a person.
        This cannot be undone.
      </Confirm>
    </section>
  )
}
