import { tournamentPath } from '@wandplay/protocol'
import { counted } from '@wandplay/rules'
import { Link } from 'wouter'
import { useCall } from '../../data/useCall.ts'
import { dayOf } from '../../ui/dates.ts'
import styles from './Trophies.module.css'
import { Trophy } from './Trophy.tsx'

/** A profile's shelf of tournaments won. Most have none, and then there is no shelf. */
export function Trophies({ name }: { name: string }) {
  const { data } = useCall('GET /api/players/:name/trophies', { params: { name } })
  if (!data?.total) return null
  const { total, trophies } = data
  return (
    <section className="panel" aria-labelledby="trophies">
      <h2 id="trophies">Trophies</h2>
      <ul className={styles.shelf}>
        {trophies.map(({ id, name, entrantCount, endedAt }) => (
          <li key={id}>
            <Trophy />
            <p>
              <Link href={tournamentPath(id)}>
                <bdi>{name}</bdi>
              </Link>
              <small>
                {counted(entrantCount, 'entrant')}
                {endedAt !== null && ` · ${dayOf(new Date(endedAt).toISOString())}`}
              </small>
            </p>
          </li>
        ))}
      </ul>
      {total > trophies.length && <p className="soft">And {total - trophies.length} earlier.</p>}
    </section>
  )
}
