import { seasonPath } from '@wandplay/protocol'
import { Link } from 'wouter'
import { useCall } from '../../data/useCall.ts'
import shelf from '../tournament/Trophies.module.css'
import { Cup } from './Cup.tsx'
import { lineOf, TROPHY_TITLES } from './wording.ts'

/** A profile's shelf of the seasons that it finished in the first three, if there are any. */
export function SeasonTrophies({ name }: { name: string }) {
  const { data } = useCall('GET /api/players/:name/season-trophies', { params: { name } })
  if (!data?.trophies.length) return null
  return (
    <section className="panel" aria-labelledby="season-trophies">
      <h2 id="season-trophies">Season honours</h2>
      <ul className={shelf.shelf}>
        {data.trophies.map(({ season, place }) => (
          <li key={season.id}>
            <Cup place={place} />
            <p>
              {TROPHY_TITLES[place - 1]} in{' '}
              <Link href={seasonPath(season.id)}>
                <bdi>{season.name}</bdi>
              </Link>
              <small>{lineOf(season)}</small>
            </p>
          </li>
        ))}
      </ul>
      {data.more && <Link href="/seasons">Earlier ones are in the archive</Link>}
    </section>
  )
}
