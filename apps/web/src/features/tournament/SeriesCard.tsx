import { markedName, matchPath, type Tournament } from '@wandplay/protocol'
import { duelsWon, type Series } from '@wandplay/rules/tournament'
import { Link } from 'wouter'
import { watchPath } from '../../data/boards.ts'
import { replayPath } from '../../data/paths.ts'
import { Portrait } from '../../scene/Portrait.tsx'
import { BotMark } from '../../ui/PlayerLink.tsx'
import styles from './SeriesCard.module.css'
import { liveDuelOf } from './series.ts'

interface SeriesCardProps {
  tournament: Tournament
  series: Series
  /** The viewer's seed. */
  you: number | null
  /** Its round is not paired yet, so an empty place is no bye. */
  awaited?: boolean
}

function noteOn({ verdict, nextAt, duels, engaged }: Series, { bestOf, status }: Tournament) {
  if (verdict?.corrected)
    return verdict.winner === null && verdict.by === 'duels' ? 'Corrected: drawn' : 'Corrected'
  if (verdict?.by === 'deadline') return verdict.winner === null ? 'Drawn on time' : 'Won on time'
  if (verdict?.by === 'walkover') return verdict.winner === null ? 'Neither came' : 'Walkover'
  if (verdict?.by === 'seeding') return 'Won on seeding'
  if (verdict?.by === 'duels' && verdict.winner === null) return 'Drawn'
  if (nextAt === null || status !== 'running') return null
  if (engaged) return 'Waits for another duel'
  if (duels.filter(({ outcome }) => !outcome?.unattended).length >= bestOf) return 'Sudden death'
  return duels.length > 0 ? 'Between duels' : 'About to begin'
}

/** Two entrants' meeting: the score, and a link to each duel. */
export function SeriesCard({ tournament, series, you, awaited = false }: SeriesCardProps) {
  const { entrants, duels, verdict } = series
  const playerOf = (seed: number | null) => tournament.entrants[seed ?? -1]?.player
  const nameOf = (seed: number | null) => markedName(playerOf(seed))
  const duelists = entrants.map(nameOf).join(' against ')
  const yours = you !== null && entrants.includes(you)
  const live = tournament.status === 'running' ? liveDuelOf(series) : undefined
  const ended = duels.filter(({ match }) => match !== live)
  const note = noteOn(series, tournament)
  const vacant = awaited || entrants.includes(null)
  return (
    <div className={styles.card} data-live={Boolean(live)} data-vacant={vacant}>
      {entrants.map((seed, place) => {
        const player = playerOf(seed)
        const won = seed !== null && verdict?.winner === seed
        return (
          <p
            // biome-ignore lint/suspicious/noArrayIndexKey: a place is its index
            key={place}
            className={styles.entrant}
            data-fate={won ? 'won' : verdict && verdict.winner !== null ? 'lost' : undefined}
            data-you={seed !== null && seed === you}
          >
            <small aria-hidden="true">{seed !== null && seed + 1}</small>
            {seed === null ? (
              <i className="soft">
                {awaited ? 'To be decided' : tournament.format === 'league' ? 'Rests' : 'Bye'}
              </i>
            ) : (
              <>
                {player && <Portrait of={player} mood={won ? 'glad' : 'calm'} />}
                <bdi title={nameOf(seed)}>{player?.name}</bdi>
                <BotMark of={player} />
              </>
            )}
            {won && <span className="visually-hidden">(won)</span>}
            {ended.length > 0 && !verdict?.corrected && <b>{duelsWon(series, seed)}</b>}
          </p>
        )
      })}
      <p className={styles.duels}>
        {note && <i>{note}</i>}
        {live && (
          <Link
            href={yours ? matchPath(live) : watchPath(tournament, series)}
            className={styles.live}
            aria-label={`${yours ? 'Play' : 'Watch'} ${duelists}`}
          >
            {yours ? 'Play' : 'Watch'}
          </Link>
        )}
        {duels.length > 1 && <span aria-hidden="true">Replay</span>}
        {ended.map(({ match }, index) => (
          <Link
            key={match}
            href={replayPath(match)}
            aria-label={`Replay duel ${index + 1} of ${duelists}`}
          >
            {duels.length > 1 ? index + 1 : 'Replay'}
          </Link>
        ))}
      </p>
    </div>
  )
}
