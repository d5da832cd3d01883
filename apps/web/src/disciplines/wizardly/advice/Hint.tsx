import type { View } from '@wandplay/protocol'
import { MOVES } from '@wandplay/rules/wizardly'
import { chanceOf, isSolving, useOutlook } from '../../../data/analysis.ts'
import { percent } from '../../../ui/percent.ts'
import { MoveName } from '../moves/MoveName.tsx'
import styles from './advice.module.css'

/** Shares that would round to nothing are no advice. */
const LEAST_SHARE = 0.005

/** The best mix for the round being played, in practice against a built-in opponent. */
export default function Hint({ view, seat }: { view: View; seat: number }) {
  const { data, error } = useOutlook(view)
  const outlook = data?.round === view.round ? data : null
  const mix = MOVES.flatMap((move) => {
    const share = outlook?.hint?.find((option) => option.move === move)?.share ?? 0
    return share >= LEAST_SHARE ? [{ move, share }] : []
  }).toSorted((one, other) => other.share - one.share)
  return (
    <p className={styles.hint} role="status" aria-label="Hint">
      {isSolving(error) ? 'The hints are still being worked out…' : error?.message}
      {outlook && !error && (
        <>
          <span className={styles.lead}>
            Your chance is {percent(chanceOf(seat, outlook.winChance))}.{' '}
            {mix.length > 1 ? 'Best play picks at random:' : 'Best play is certain:'}
          </span>
          {mix.map(({ move, share }) => (
            <span key={move}>
              {' '}
              <MoveName move={move} /> {percent(share)}
            </span>
          ))}
        </>
      )}
    </p>
  )
}
