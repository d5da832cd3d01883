import { CLOCKS, type View } from '@wandplay/protocol'
import { MISSES_TO_FORFEIT } from '@wandplay/rules'
import { Clock } from './Clock.tsx'
import styles from './RoundBar.module.css'

function titleOf({ status, round, rounds }: View) {
  if (status === 'open') return 'Awaiting a challenger'
  if (status === 'playing') return `Round ${round}`
  return rounds.length > 0 ? `Ended after round ${rounds.length}` : 'Ended'
}

function MissedWarning({ missed }: { missed: number }) {
  const left = MISSES_TO_FORFEIT - missed
  return (
    <p className={styles.missed} role="alert">
      Round missed. {left === 1 ? 'Miss this one' : `Miss ${left} more`} and you forfeit.
    </p>
  )
}

/** One slim line above the scene: the round, its clock, and who is watching. */
export function RoundBar({ view, clockOffset }: { view: View; clockOffset: number }) {
  const { seat, deadline, watchers } = view
  const seconds = CLOCKS[view.clock]
  const called = seat !== null && view.awaited.includes(seat)
  const missed = called ? (view.missed[seat] ?? 0) : 0
  return (
    <div className={styles.bar}>
      <h2>{titleOf(view)}</h2>
      {deadline !== null && seconds !== null && (
        <Clock key={deadline} endsAt={deadline - clockOffset} seconds={seconds} yours={called} />
      )}
      {watchers > 0 && <p className={styles.watchers}>{watchers} watching</p>}
      {missed > 0 && <MissedWarning missed={missed} />}
    </div>
  )
}
