import clsx from 'clsx'
import { Link } from 'wouter'
import { Failure } from '../app/Failure.tsx'
import { ROSTER } from '../disciplines/wizardly/opponents/roster.tsx'
import { OpponentCard } from './OpponentCard.tsx'
import styles from './Opponents.module.css'
import { Studying } from './Studying.tsx'
import { levelDuelWith, useHosting } from './useHosting.ts'

/** The flagship's built-in opponents, each one click from a duel. */
export function Opponents() {
  const { host, busy, failure } = useHosting()
  return (
    <section className={styles.gallery}>
      <hr />
      <h2>Choose your opponent</h2>
      <p className="soft">A level duel, at once, with hints if you like and a review afterwards.</p>
      <div className={styles.row}>
        {ROSTER.map((opponent) => (
          <button
            key={opponent.id}
            type="button"
            className={clsx('panel', styles.card)}
            aria-disabled={busy}
            onClick={() => host(levelDuelWith(opponent.id))}
          >
            <OpponentCard opponent={opponent} />
          </button>
        ))}
      </div>
      <p className="soft">
        Or challenge <Link href="/ladder?bots=true">a bot that a player wrote</Link>.
      </p>
      <Studying busy={busy} />
      <Failure message={failure} />
    </section>
  )
}
