import type { Insights } from '@wandplay/protocol'
import { sumOf } from '@wandplay/rules'
import { Link } from 'wouter'
import { dayOf } from '../../ui/dates.ts'
import { percent } from '../../ui/percent.ts'
import { counted } from '../../ui/Tally.tsx'
import styles from './Insights.module.css'

const RECENT = 5

const meanOf = (duels: Insights['accuracy']) =>
  percent(sumOf(duels.map(({ accuracy }) => accuracy)) / duels.length)

/** A bar for each solved duel, the oldest first. */
export function Accuracy({ accuracy: duels }: Pick<Insights, 'accuracy'>) {
  const [first, last] = [duels[0], duels.at(-1)]
  if (!first || !last) return null
  const figures = duels.map(({ accuracy }) => percent(accuracy))
  return (
    <div>
      <h3>Accuracy</h3>
      <figure className={styles.chart}>
        <div
          className={styles.accuracy}
          role="img"
          aria-label={`Duel by duel: ${figures.join(', ')}`}
        >
          {duels.map(({ match, accuracy, endedAt }) => (
            <span
              key={match}
              style={{ height: `${accuracy * 100}%` }}
              title={`${percent(accuracy)} on ${dayOf(endedAt)}`}
            />
          ))}
        </div>
        <figcaption>
          <b>{meanOf(duels)}</b> over {counted(duels.length, 'level duel')} since{' '}
          {dayOf(first.endedAt)}
          {duels.length >= 2 * RECENT &&
            `, and ${meanOf(duels.slice(-RECENT))} over the last ${RECENT}`}
          . <Link href={`/review/${last.match}`}>Review the latest</Link>
        </figcaption>
      </figure>
    </div>
  )
}
