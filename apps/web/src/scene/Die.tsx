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

/** A bone d6, sized by the text around it. */
export function Die({ value }: { value: number }) {
  return (
    <svg className={styles.die} viewBox="0 0 32 32" role="img" aria-label={`a roll of ${value}`}>
      <rect x="1" y="2" width="30" height="29" rx="6.5" fill="#b79f6f" stroke="#2a1f24" />
      <rect x="1.5" y="1.5" width="29" height="27" rx="6" fill="#faf2de" />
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
