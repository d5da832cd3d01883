import { points } from './figures.ts'
import styles from './Notes.module.css'

/** A bar is never drawn to a finer scale than this, so that a trifle looks like one. */
const LEAST_SCALE = 0.15

/** What moved a chance, as bars to either side of nothing. */
export function Swing({ causes }: { causes: readonly (readonly [string, number])[] }) {
  const scale = Math.max(LEAST_SCALE, ...causes.map(([, change]) => Math.abs(change)))
  return (
    <dl className={styles.swing}>
      {causes.map(([cause, change]) => (
        <div key={cause}>
          <dt>{cause}</dt>
          <dd>
            <span className={styles.beam} data-loss={change < 0}>
              <span style={{ width: `${(Math.abs(change) / scale) * 50}%` }} />
            </span>
            {points(change)}
          </dd>
        </div>
      ))}
    </dl>
  )
}
