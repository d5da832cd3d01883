import { range } from '../../../scene/drawing/geometry.ts'
import styles from './Plate.module.css'

interface PipsProps {
  label: string
  value: number
  max: number
  colour?: string
}

const MOST_PIPS = 10

/** A small store, such as charges or Magic Dice: a pip each, or figures once there are too many. */
export function Pips({ label, value, max, colour = 'var(--brass-light)' }: PipsProps) {
  if (max > MOST_PIPS) {
    return (
      <span>
        {label} <b>{value}</b>/{max}
      </span>
    )
  }
  return (
    <span>
      {label}{' '}
      <svg
        className={styles.pips}
        viewBox={`0 0 ${max * 10} 12`}
        style={{ width: `${max * 0.6}em`, color: colour }}
        role="img"
        aria-label={`${value} of ${max}`}
      >
        {range(max).map((pip) => (
          <path
            key={pip}
            d={`M${pip * 10 + 5} 1l4 5-4 5-4-5Z`}
            fill={pip < value ? 'currentColor' : 'none'}
            stroke={pip < value ? 'currentColor' : 'var(--line-strong)'}
          />
        ))}
      </svg>
    </span>
  )
}
