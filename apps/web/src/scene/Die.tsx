import styles from './Die.module.css'

/** Which cells of a three-by-three grid hold a pip. */
const PIPS: Record<number, readonly number[]> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
}

/** The outline of each solid, and the edges that show inside it. Any other is drawn as a d30. */
const D30 = [
  'M11 1H21L29 7 31.5 16 29 25 21 31H11L3 25 .5 16 3 7Z',
  'M16 3 30 16 16 29 2 16Z',
] as const
const SOLIDS: Record<number, readonly [string, string]> = {
  4: ['M16 0 31.5 28H.5Z', ''],
  8: ['M16 .5 31 16 16 31.5 1 16Z', 'M3 24H29'],
  10: ['M16 .5 31 13V20L16 31.5 1 20V13Z', 'M16 .5 27 21 16 27 5 21Z'],
  12: ['M16 .5 31.5 12 25.5 30.5H6.5L.5 12Z', 'M16 5 27 13 23 26H9L5 13Z'],
  20: ['M16 .5 30 8V24L16 31.5 2 24V8Z', 'M16 .5 30 24H2Z'],
}

const CUBE = (
  <>
    <rect x="1" y="2" width="30" height="29" rx="6.5" fill="#b79f6f" stroke="#2a1f24" />
    <rect x="1.5" y="1.5" width="29" height="27" rx="6" fill="#faf2de" />
  </>
)

/** A Fudge die, showing −1, 0 or +1. */
export function FudgeDie({ value }: { value: number }) {
  const face = value > 0 ? 'plus' : value < 0 ? 'minus' : 'blank'
  return (
    <svg className={styles.die} viewBox="0 0 32 32" role="img" aria-label={`a ${face}`}>
      {CUBE}
      {value > 0 && <path d="M7 15H25M16 6V24" stroke="#2a5a1c" strokeWidth="4.5" />}
      {value < 0 && <path d="M7 15H25" stroke="#96300f" strokeWidth="4.5" />}
    </svg>
  )
}

/** A bone die, sized by the text around it. */
export function Die({ value, sides = 6 }: { value: number; sides?: number }) {
  if (sides !== 6) {
    const [outline, edges] = SOLIDS[sides] ?? D30
    return (
      <svg
        className={styles.solid}
        viewBox="0 0 32 32"
        role="img"
        aria-label={`${value} on a d${sides}`}
      >
        <path d={outline} fill="#faf2de" stroke="#2a1f24" strokeLinejoin="round" />
        <path d={edges} fill="none" stroke="#d3bf92" />
        <text x="16" y={sides === 4 ? 24 : 21.5} fontSize={value > 99 ? 13 : 17}>
          {value}
        </text>
      </svg>
    )
  }
  return (
    <svg className={styles.die} viewBox="0 0 32 32" role="img" aria-label={`a roll of ${value}`}>
      {CUBE}
      {PIPS[value]?.map((cell) => (
        <circle
          key={cell}
          cx={8.5 + (cell % 3) * 7.5}
          cy={7.7 + Math.floor(cell / 3) * 7.3}
          r={value === 1 ? 4 : 2.8}
          fill={value === 1 ? '#96300f' : '#2a1f24'}
        />
      ))}
    </svg>
  )
}
