import { matchPath } from '@wandplay/protocol'
import { Link, useLocation } from 'wouter'
import { useTurns, waitingElsewhere } from '../../data/useTurns.ts'
import styles from './TurnChip.module.css'

/** The count that the tab's title has, for a phone, which shows none. It leads to the soonest due. */
export function TurnChip() {
  // Which duel is “elsewhere” changes with the page.
  useLocation()
  const waiting = waitingElsewhere(useTurns().data)
  const [next] = waiting
  if (!next) return null
  return (
    <Link
      href={matchPath(next.id)}
      className={styles.chip}
      aria-label={`${waiting.length} Your move`}
    >
      <b>{waiting.length}</b> <span>Your move</span>
    </Link>
  )
}
