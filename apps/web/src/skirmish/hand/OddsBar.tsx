import type { Tone } from '../cast.ts'
import tones from '../tones.module.css'
import styles from './OddsBar.module.css'

/** A chance as a whole percentage, which says 0% and 100% only of what is certain. */
export function percent(chance: number) {
  const rounded = Math.round(chance * 100)
  // Chances are sums of fractions, so a certainty can be off in the last bits.
  if (rounded === 0 && chance > 1e-9) return '<1%'
  if (rounded === 100 && chance < 1 - 1e-9) return '>99%'
  return `${rounded}%`
}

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
          <span key={label} className={tones[tone]} style={{ width: `${chance * 100}%` }} />
        ))}
      </div>
      <p>
        {label && <i>{label} </i>}
        {odds.map(({ label, chance, tone }) => (
          <span key={label}>
            <b className={tones[tone]}>{percent(chance)}</b> {label}{' '}
          </span>
        ))}
      </p>
    </div>
  )
}
