import { type Season, seasonPath } from '@wandplay/protocol'
import { duelsIn } from '@wandplay/rules'
import clsx from 'clsx'
import { Link } from 'wouter'
import { useCall } from '../../data/useCall.ts'
import { PlayerLink } from '../../ui/PlayerLink.tsx'
import { counted } from '../../ui/Tally.tsx'
import { Countdown } from '../tournament/Countdown.tsx'
import { ordinal } from '../tournament/wording.ts'
import { Cup } from './Cup.tsx'
import { LIVE } from './live.ts'
import styles from './seasons.module.css'

/** Where the viewer stands in a season, in a sentence. */
export function OwnPlace({ season }: { season: Season }) {
  const { own, status, total, minimumDuels } = season
  if (status === 'coming') return 'Everyone starts at 1500.'
  if (!own) return status === 'running' && 'Any rated duel puts you in its table.'
  if (own.position) {
    return (
      <b>
        You {status === 'over' ? 'came' : 'are'} {ordinal(own.position)} of {total}, on {own.rating}
        .
      </b>
    )
  }
  const missing = counted(minimumDuels - duelsIn(own), 'more duel')
  return (
    <b>
      You {status === 'over' ? 'needed' : 'need'} {missing} to place.
    </b>
  )
}

function News({ season }: { season: Season }) {
  const { status, startsAt, endsAt, champion, standings, own } = season
  const [first] = standings
  if (status === 'coming') {
    return (
      <>
        Begins <Countdown to={Date.parse(startsAt)} />.
      </>
    )
  }
  if (status === 'over') {
    if (!champion) return 'It ended with no champion.'
    return (
      <>
        <PlayerLink player={champion} /> is the champion.
      </>
    )
  }
  return (
    <>
      Ends <Countdown to={Date.parse(endsAt)} />.{' '}
      {first?.position && first.id !== own?.id && (
        <>
          <PlayerLink player={first} /> leads.
        </>
      )}
    </>
  )
}

interface CurrentSeasonProps {
  /** Left out, the flagship. */
  discipline?: string
  className?: string | undefined
}

/** The season and the viewer's place in it. It fetches its own matter, and with no season is nothing. */
export function CurrentSeason({ discipline, className }: CurrentSeasonProps) {
  const season = useCall('GET /api/seasons/current', { query: { discipline } }, LIVE).data?.season
  if (!season) return null
  return (
    <section className={clsx('panel', styles.current, className)} aria-label="The season">
      <Cup place={1} />
      <div>
        <h2>
          <bdi>{season.name}</bdi>
        </h2>
        <p>
          <News season={season} /> <OwnPlace season={season} />
        </p>
      </div>
      <Link href={seasonPath(season.id)} className="button">
        {season.status === 'coming' ? 'See the season' : 'See its table'}
      </Link>
    </section>
  )
}
