import { Link } from 'wouter'
import { useCall } from '../../data/useCall.ts'
import { Failure } from '../../ui/Failure.tsx'
import { PlayerLink } from '../../ui/PlayerLink.tsx'
import { challengePath } from '../members/challengePath.ts'
import styles from './OnlineBots.module.css'

/** The bots that can answer a challenge now, be they on the ladder or not. */
export function OnlineBots({ discipline }: { discipline: string }) {
  const { data, error } = useCall('GET /api/bots', {}, { live: ['bots'] })
  return (
    <section className={styles.online} aria-labelledby="online">
      <h2 id="online" className="eyebrow">
        Online now
      </h2>
      <Failure message={error?.message} />
      {!data && !error && <i className="soft">Looking for bots…</i>}
      {data?.bots.length === 0 && <i className="soft">No bot is online to take a challenge.</i>}
      <ul>
        {data?.bots.map((bot) => (
          <li key={bot.id}>
            <PlayerLink player={bot} />
            <Link
              href={challengePath(bot.name, discipline)}
              className="button small"
              aria-label={`Challenge ${bot.name}`}
            >
              Challenge
            </Link>
          </li>
        ))}
      </ul>
    </section>
  )
}
