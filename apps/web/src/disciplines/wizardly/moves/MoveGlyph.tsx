import clsx from 'clsx'
import styles from './MoveGlyph.module.css'

const FRAMES = {
  attack: 'M24 1Q34 14 47 24 34 34 24 47 14 34 1 24 14 14 24 1Z',
  defence: 'M24 3Q32 8 42 7V23C42 34 34 41 24 46 14 41 6 34 6 23V7Q16 8 24 3Z',
}

/** Each sigil is the line that the wand's tip draws. */
const SIGILS = {
  dodge: { kind: 'defence', line: 'M28 37C13 33 13 18 25 14M18 12.5 26 13.5 23 21M29 25h.1' },
  feint: { kind: 'defence', line: 'M14 16H27C35 16 35 28 27 28H18M23 22.5 17 28 23 33.5' },
  parry: { kind: 'defence', line: 'M15 32 33 14M15 14 33 32M14 26 21 33M34 26 27 33' },
  flick: { kind: 'attack', line: 'M16 26 21 31 27 22M29 17V14M32 20 34 18M34 24H36M24 17 23 15' },
  lunge: { kind: 'attack', line: 'M11 24H37M30 18 37 24 30 30M17 19V29' },
  swish: { kind: 'attack', line: 'M12 25C18 34 31 31 30 22 29 14 19 16 21 23 22 27 31 28 37 22' },
} as const

/** A move's sigil, in an ember lozenge for an attack or a moonlit shield for a defence. Decorative. */
export function MoveGlyph({ move, className }: { move: keyof typeof SIGILS; className?: string }) {
  const { kind, line } = SIGILS[move]
  return (
    <svg
      className={clsx(styles.glyph, styles[kind], className)}
      viewBox="0 0 48 48"
      aria-hidden="true"
    >
      <path className={styles.frame} d={FRAMES[kind]} />
      <path className={styles.sigil} d={line} />
    </svg>
  )
}
