import { type MatchSummary, matchPath } from '@wandplay/protocol'
import { Link } from 'wouter'
import { listingOf } from '../../disciplines/registry.ts'
import { isCrowd, namesOf, openSeatsOf, teamsIn } from '../../match/seats.ts'
import { Rating } from '../../ui/Rating.tsx'
import styles from './DuelList.module.css'

function detailsOf(duel: MatchSummary) {
  const { discipline, status, round, watchers } = duel
  const wanted = isCrowd(duel) ? `${openSeatsOf(duel).length} more` : 'an opponent'
  const details = [
    listingOf(discipline)?.title,
    status === 'open' ? `waiting for ${wanted}` : `round ${round}`,
    watchers > 0 && `${watchers} watching`,
  ]
  return details.filter(Boolean).join(' · ')
}

function Duelists({ duel }: { duel: MatchSummary }) {
  const names = namesOf(duel)
  return teamsIn(duel).flatMap(({ seats }, team) =>
    seats.map((seat, place) => {
      const rating = !isCrowd(duel) && duel.seats[seat]?.rating
      const joint = place === 0 ? ' vs ' : place === seats.length - 1 ? ' and ' : ', '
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

interface DuelListProps<Duel> {
  duels: Duel[]
  verb: string
  /** A few words under the verb. */
  remark?(duel: Duel): string | null
}

export function DuelList<Duel extends MatchSummary>({ duels, verb, remark }: DuelListProps<Duel>) {
  return (
    <ul className={styles.list}>
      {duels.map((duel) => (
        <li key={duel.id}>
          <Link href={matchPath(duel.id)}>
            <span className={styles.duelists}>
              <Duelists duel={duel} />
            </span>{' '}
            <small>
              {duel.rated && <span className="badge">Rated</span>} {detailsOf(duel)}
            </small>{' '}
            <span className={styles.verb}>
              {verb} <small>{remark?.(duel)}</small>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  )
}
