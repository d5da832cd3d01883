import type { LadderRow } from '@wandplay/protocol'

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`

export type Results = Pick<LadderRow, 'wins' | 'defeats' | 'draws'>

const tellTally = ({ wins, defeats, draws }: Results) =>
  [counted(wins, 'win'), counted(defeats, 'defeat'), draws > 0 && counted(draws, 'draw')]
    .filter(Boolean)
    .join(', ')

/** Wins, defeats and any draws, as a score. */
export function Tally({ of }: { of: Results }) {
  const words = tellTally(of)
  return (
    <span className="numerals" role="img" aria-label={words} title={words}>
      {of.wins}–{of.defeats}
      {of.draws > 0 && `–${of.draws}`}
    </span>
  )
}
