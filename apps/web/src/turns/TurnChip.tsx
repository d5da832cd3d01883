import { matchPath } from '@wandplay/protocol'
import { Link, useLocation } from 'wouter'
import styles from './TurnChip.module.css'
import { useTurns, waitingElsewhere } from './useTurns.ts'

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
      aria-label={`Your move: ${waiting.length}`}
    >
      <span>Your move</span> <b>{waiting.length}</b>
    </Link>
  )
}
