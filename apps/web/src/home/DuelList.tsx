import { type MatchSummary, matchPath } from '@wandplay/protocol'
import { Link } from 'wouter'
import { listingOf } from '../disciplines/registry.ts'
import { Rating } from '../ladder/Rating.tsx'
import { namesOf } from '../match/seats.ts'
import styles from './DuelList.module.css'

function detailsOf({ discipline, status, round, watchers }: MatchSummary) {
  const details = [
    listingOf(discipline)?.title,
    status === 'open' ? 'waiting for an opponent' : `round ${round}`,
    watchers > 0 && `${watchers} watching`,
  ]
  return details.filter(Boolean).join(' · ')
}

function Duelists({ duel }: { duel: MatchSummary }) {
  const names = namesOf(duel)
  return duel.seats.map(({ side, rating }, seat) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a seat is its index
    <span key={seat}>
      {seat > 0 && <i>{duel.seats[seat - 1]?.side === side ? ' and ' : ' vs '}</i>}
      <bdi>{names[seat]}</bdi> {rating && <Rating {...rating} />}
    </span>
  ))
}

export function DuelList({ duels, verb }: { duels: MatchSummary[]; verb: string }) {
  return (
    <ul className={styles.list}>
      {duels.map((duel) => (
        <li key={duel.id}>
          <Link href={matchPath(duel.id)}>
            <span className={styles.billing}>
              <Duelists duel={duel} />
            </span>{' '}
            <small>
              {duel.rated && <span className="badge">Rated</span>} {detailsOf(duel)}
            </small>{' '}
            <span className={styles.verb}>{verb}</span>
          </Link>
        </li>
      ))}
    </ul>
  )
}
