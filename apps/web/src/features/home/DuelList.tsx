import { type MatchSummary, matchPath, type RecentResult } from '@wandplay/protocol'
import { counted } from '@wandplay/rules'
import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { replayPath } from '../../data/paths.ts'
import { FLAGSHIP, listingOf } from '../../disciplines/registry.ts'
import { tellPace } from '../../match/durations.ts'
import { guiseAt } from '../../match/guise.ts'
import { isCrowd, namesOf, openSeatsOf, teamsIn } from '../../match/seats.ts'
import { Portrait } from '../../scene/Portrait.tsx'
import { Button } from '../../ui/Button.tsx'
import { ageOf } from '../../ui/dates.ts'
import { Rating } from '../../ui/Rating.tsx'
import styles from './DuelList.module.css'

const SHOWN_AT_FIRST = 5

type Duel = Pick<MatchSummary, 'seats' | 'origin' | 'discipline' | 'rated' | 'tournament'>

interface DuelistsProps {
  duel: Duel
  /** The side that won. It is named first. */
  winner?: number | null
}

function Duelists({ duel, winner }: DuelistsProps) {
  const names = namesOf(duel)
  const teams = teamsIn(duel).toSorted(
    (one, other) => +(other.side === winner) - +(one.side === winner),
  )
  // A host's rating is the one that they sat down with, perhaps a week ago.
  const withRatings = winner === undefined && !isCrowd(duel) && openSeatsOf(duel).length === 0
  const against = winner === undefined ? ' vs ' : winner === null ? ' drew with ' : ' beat '
  return teams.flatMap(({ seats }, team) =>
    seats.map((seat, place) => {
      const rating = withRatings && duel.seats[seat]?.rating
      const ally = place === seats.length - 1 ? ' and ' : ', '
      const joint = place > 0 ? ally : team > 1 && winner !== undefined ? ' and ' : against
      return (
        <span key={seat}>
          {team + place > 0 && <i>{joint}</i>}
          <bdi>{names[seat]}</bdi>
          {rating && (
            <>
              {' '}
              <Rating {...rating} />
            </>
          )}
        </span>
      )
    }),
  )
}

/** The first of each of two sides, face to face. */
function Faces({ duel, winner }: DuelistsProps) {
  const [first, second] = teamsIn(duel).flatMap(({ side, seats: [seat = 0] }) => {
    const guise = guiseAt({ seats: duel.seats, table: duel.origin === 'table' }, seat)
    const face = duel.seats[seat]?.player && <Portrait key={side} of={guise} />
    return { side, face: face || <span key={side} className={styles.empty} /> }
  })
  const faces = [first?.face, second?.face]
  return <span className={styles.faces}>{second?.side === winner ? faces.reverse() : faces}</span>
}

interface RowProps extends DuelistsProps {
  href: string
  details: (string | false)[]
  /** What following the link does. */
  children: ReactNode
}

function Row({ href, details, children, ...told }: RowProps) {
  const { discipline, tournament, rated } = told.duel
  const game = discipline !== FLAGSHIP.id && listingOf(discipline)?.title
  return (
    <li>
      <Link href={href}>
        <Faces {...told} />
        <span className={styles.duelists}>
          <Duelists {...told} />
        </span>{' '}
        <small>
          {tournament && (
            <>
              <bdi>{tournament.name}</bdi> ·{' '}
            </>
          )}
          {[rated && 'Rated', game, ...details].filter(Boolean).join(' · ')}
        </small>{' '}
        <span className={styles.verb}>{children}</span>
      </Link>
    </li>
  )
}

function detailsOf(duel: MatchSummary) {
  const { status, round, clock, watchers } = duel
  const offer = isCrowd(duel) ? `Waiting for ${openSeatsOf(duel).length} more` : tellPace(clock)
  return [status === 'open' ? offer : `Round\u00a0${round}`, watchers > 0 && `${watchers} watching`]
}

interface DuelListProps<Listed> {
  duels: Listed[]
  verb: string
  /** A few words under the verb. */
  remark?(duel: Listed): ReactNode
}

export function DuelList<Listed extends MatchSummary>({
  duels,
  verb,
  remark,
}: DuelListProps<Listed>) {
  const [limit, setLimit] = useState(SHOWN_AT_FIRST)
  return (
    <>
      <ul className={styles.list}>
        {duels.slice(0, limit).map((duel) => (
          <Row key={duel.id} duel={duel} href={matchPath(duel.id)} details={detailsOf(duel)}>
            {verb} <small>{remark?.(duel)}</small>
          </Row>
        ))}
      </ul>
      {duels.length > limit && (
        <Button look="quiet small" onClick={() => setLimit(Infinity)}>
          Show all {duels.length}
        </Button>
      )}
    </>
  )
}

export const ResultList = ({ results }: { results: RecentResult[] }) => (
  <ul className={styles.list}>
    {results.slice(0, SHOWN_AT_FIRST).map((duel) => (
      <Row
        key={duel.id}
        duel={duel}
        winner={duel.result.winner}
        href={replayPath(duel.id)}
        details={[counted(duel.rounds, 'round')]}
      >
        Replay <small>{ageOf(duel.endedAt)}</small>
      </Row>
    ))}
  </ul>
)
