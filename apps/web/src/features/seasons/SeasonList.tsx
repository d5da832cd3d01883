import { type Season, seasonPath } from '@wandplay/protocol'
import clsx from 'clsx'
import { useState } from 'react'
import { Link, useLocation } from 'wouter'
import { useMe } from '../../data/identity.ts'
import { useCall } from '../../data/useCall.ts'
import { FLAGSHIP } from '../../disciplines/registry.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { LIVE } from './live.ts'
import { SeasonForm } from './SeasonForm.tsx'
import styles from './seasons.module.css'
import { lineOf, STATUS_TITLES } from './wording.ts'

export const useSeasons = (page: number) =>
  useCall('GET /api/seasons', { query: { page } }, { ...LIVE, keepPreviousData: true })

/** Every season with its champion, and for an administrator the way to set another. */
export function SeasonList({ shown }: { shown?: string | undefined }) {
  const [, navigate] = useLocation()
  const [page, setPage] = useState(1)
  const [setting, setSetting] = useState(false)
  const { data, error } = useSeasons(page)
  const admin = useMe().data?.admin
  const last = data?.seasons.find(({ discipline }) => discipline === FLAGSHIP.id)
  function close(season?: Season) {
    setSetting(false)
    if (season) navigate(seasonPath(season.id))
  }
  return (
    <section className={clsx('panel', styles.list)} aria-labelledby="all-seasons">
      <h2 id="all-seasons">All seasons</h2>
      <Failure message={error?.message} />
      {data?.seasons.length === 0 && <p className="soft">None has been set yet.</p>}
      <ol>
        {data?.seasons.map((season) => (
          <li key={season.id}>
            <Link
              href={seasonPath(season.id)}
              aria-current={season.id === shown ? 'page' : undefined}
            >
              <bdi>{season.name}</bdi>
            </Link>{' '}
            {season.status !== 'over' && (
              <span className="badge">{STATUS_TITLES[season.status]}</span>
            )}
            <small>{lineOf(season)}</small>
            {season.champion && (
              <small>
                Won by <bdi>{season.champion.name}</bdi>
              </small>
            )}
          </li>
        ))}
      </ol>
      <div className="row">
        {admin && data && (
          <Button look="" aria-haspopup="dialog" onClick={() => setSetting(true)}>
            Set a season
          </Button>
        )}
        {page > 1 && <Button onClick={() => setPage(page - 1)}>Later</Button>}
        {data?.more && <Button onClick={() => setPage(page + 1)}>Earlier</Button>}
      </div>
      {setting && <SeasonForm after={last?.endsAt} onClose={close} />}
    </section>
  )
}
