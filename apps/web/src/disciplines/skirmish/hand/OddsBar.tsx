import { percent } from '../../../ui/percent.ts'
import type { Tone } from '../cast/cast.ts'
import styles from './OddsBar.module.css'

interface OddsBarProps {
  /** What is being risked, shown before the figures. */
  label?: string
  /** Outcomes that exclude each other, each from 0 to 1. What they leave of 1 stays empty. */
  odds: readonly { label: string; chance: number; tone: Tone }[]
}

export function OddsBar({ label, odds }: OddsBarProps) {
  return (
    <div className={styles.odds}>
      <div className={styles.bar}>
        {odds.map(({ label, chance, tone }) => (
          <span key={label} className={tone} style={{ width: `${chance * 100}%` }} />
        ))}
      </div>
      <p>
        {label && <i>{label} </i>}
        {odds.map(({ label, chance, tone }) => (
          <span key={label}>
            <b className={tone}>{percent(chance)}</b> {label}{' '}
          </span>
        ))}
      </p>
    </div>
  )
}
