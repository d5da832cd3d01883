import clsx from 'clsx'
import { Link } from 'wouter'
import { useCall } from '../../data/useCall.ts'
import styles from './TodaysPuzzle.module.css'
import { tellDay, tellStreak, tellTurn } from './wording.ts'

/** A card that leads to today's puzzle, or once that is answered, to the endless run. */
export function TodaysPuzzle() {
  const daily = useCall('GET /api/puzzles', {}).data?.daily
  const answered = daily && daily.right !== null
  return (
    <section className={clsx('panel', styles.card)} aria-labelledby="todays-puzzle">
      <div>
        <h2 id="todays-puzzle">Today’s puzzle</h2>
        <p className="soft">
          {answered
            ? `${daily.right ? 'Solved' : 'Missed'}. The next comes at ${tellTurn(daily)}.`
            : `${daily ? `${tellDay(daily)}: one` : 'One'} position, one right move.`}{' '}
          {daily && daily.streak > 0 && <b className="badge">{tellStreak(daily)}</b>}
        </p>
      </div>
      <Link href={answered ? '/puzzles/run' : '/puzzles'} className="button">
        {answered ? 'Endless run' : 'Solve it'}
      </Link>
    </section>
  )
}
