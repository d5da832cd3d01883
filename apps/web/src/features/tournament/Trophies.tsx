import { tournamentPath } from '@wandplay/protocol'
import { counted } from '@wandplay/rules'
import { useState } from 'react'
import { Link } from 'wouter'
import { useCall } from '../../data/useCall.ts'
import { Button } from '../../ui/Button.tsx'
import { dayOf } from '../../ui/dates.ts'
import styles from './Trophies.module.css'
import { Trophy } from './Trophy.tsx'

/** A profile's shelf of tournaments won. Most have none, and then there is no shelf. */
export function Trophies({ name }: { name: string }) {
  const [page, setPage] = useState(1)
  const { data } = useCall(
    'GET /api/players/:name/trophies',
    { params: { name }, query: { page } },
    { keepPreviousData: page > 1 },
  )
  if (!data?.total) return null
  const { trophies, more } = data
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
      {page > 1 && (
        <Button look="quiet small" onClick={() => setPage(page - 1)}>
          Later
        </Button>
      )}
      {more && (
        <Button look="quiet small" onClick={() => setPage(page + 1)}>
          Earlier
        </Button>
      )}
    </section>
  )
}
