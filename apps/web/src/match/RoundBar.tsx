import { CLOCKS, tournamentPath, type View } from '@wandplay/protocol'
import { MISSES_TO_FORFEIT } from '@wandplay/rules'
import { useEffect, useRef } from 'react'
import { Link } from 'wouter'
import { Clock } from './Clock.tsx'
import styles from './RoundBar.module.css'
import { isCrowd, listNames, namesOf } from './seats.ts'
import { labelOf, tellStakes } from './stakes.ts'

function titleOf({ status, round, rounds, invited, seats }: View) {
  if (status === 'open' && isCrowd({ seats })) return 'Seats to fill'
  if (status === 'open') return invited ? 'Awaiting an answer' : 'Awaiting a challenger'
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

/** The clock may start as the seat is taken, and a player may have scrolled down to the terms. */
function useFocusOnStart(status: View['status']) {
  const heading = useRef<HTMLHeadingElement>(null)
  const before = useRef(status)
  useEffect(() => {
    if (before.current === 'open' && status === 'playing') {
      scrollTo(0, 0)
      heading.current?.focus({ preventScroll: true })
    }
    before.current = status
  }, [status])
  return heading
}

/** One slim line above the scene: the round, its clock, and who is watching. */
export function RoundBar({ view }: { view: View }) {
  const { seat, deadline, watchers } = view
  const seconds = CLOCKS[view.clock]
  const called = seat !== null && view.awaited.includes(seat)
  const missed = called ? (view.missed[seat] ?? 0) : 0
  const away = view.waiting ? view.absent.filter((each) => each !== seat) : []
  const heading = useFocusOnStart(view.status)
  // Until they sit, the one who is invited is counted, and would take themselves for an audience.
  const watched = watchers > 0 && (seat !== null || view.status !== 'open')
  return (
    <div className={styles.bar}>
      <h2 ref={heading} tabIndex={-1}>
        {titleOf(view)}
      </h2>
      {view.tournament && (
        <Link href={tournamentPath(view.tournament.id)} className={`badge ${styles.stakes}`}>
          <bdi>{view.tournament.name}</bdi>
        </Link>
      )}
      {view.status !== 'open' && (view.stakes.rated || !view.tournament) && (
        <span
          className={`badge ${styles.stakes}`}
          data-rated={view.stakes.rated}
          title={tellStakes(view.stakes)}
        >
          {labelOf(view.stakes)}
        </span>
      )}
      {deadline !== null && seconds !== null && (
        <Clock
          key={deadline}
          endsAt={deadline}
          seconds={seconds}
          yours={called}
          seated={seat !== null}
        />
      )}
      {away.length > 0 && (
        <p className={styles.away}>Waiting for {listNames(namesOf(view), away)}</p>
      )}
      {watched && <p className={styles.watchers}>{watchers} watching</p>}
      {missed > 0 && <MissedWarning missed={missed} />}
    </div>
  )
}
