import { type MatchSummary, matchPath } from '@wandplay/protocol'
import { Link } from 'wouter'
import { listingOf } from '../disciplines/registry.ts'
import { billing } from '../match/seats.ts'
import styles from './DuelList.module.css'

function detailsOf({ discipline, status, round, watchers }: MatchSummary) {
  const details = [
    listingOf(discipline)?.title,
    status === 'open' ? 'waiting for an opponent' : `round ${round}`,
    watchers > 0 && `${watchers} watching`,
  ]
  return details.filter(Boolean).join(' · ')
}

export function DuelList({ duels, verb }: { duels: MatchSummary[]; verb: string }) {
  return (
    <ul className={styles.list}>
      {duels.map((duel) => (
        <li key={duel.id}>
          <Link href={matchPath(duel.id)}>
            <span className={styles.billing}>{billing(duel)}</span> <small>{detailsOf(duel)}</small>{' '}
            <span className={styles.verb}>{verb}</span>
          </Link>
        </li>
      ))}
    </ul>
  )
}
