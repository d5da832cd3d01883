import type { Puzzle, PuzzleVerdict } from '@wandplay/protocol'
import { KINDS, MOVE_TITLES, MOVES } from '@wandplay/rules/wizardly'
import clsx from 'clsx'
import { MoveName } from '../../disciplines/wizardly/moves/MoveName.tsx'
import { percent } from '../../ui/percent.ts'
import styles from './Puzzle.module.css'

/** What each move was worth: against each move of the rival's, and against the whole mix. */
export function Proof({ puzzle, verdict }: { puzzle: Puzzle; verdict: PuzzleVerdict }) {
  const replies = MOVES.filter((move) => puzzle.rivalMix[move] > 0)
  return (
    <section className={clsx('parchment', styles.proof)} aria-labelledby="proof">
      <h2 id="proof">What each move was worth</h2>
      <table>
        <caption>Your chance to win the duel, in %, if both play their best afterwards.</caption>
        <thead>
          <tr>
            <th scope="col">Against</th>
            {replies.map((reply) => (
              <th key={reply} scope="col" className={KINDS[reply]}>
                {MOVE_TITLES[reply]}{' '}
                <span className={styles.share}>{percent(puzzle.rivalMix[reply])}</span>
              </th>
            ))}
            <th scope="col">The mix</th>
          </tr>
        </thead>
        {verdict.options.map(({ move, winChance, against, why }) => (
          <tbody key={move} data-best={move === verdict.best} data-chosen={move === verdict.move}>
            <tr>
              <th scope="row">
                <MoveName move={move} />
              </th>
              {replies.map((reply) => (
                <td key={reply}>{Math.round((against[reply] ?? 0) * 100)}</td>
              ))}
              <td>
                <b>{(winChance * 100).toFixed(1)}</b>
              </td>
            </tr>
            <tr>
              <td colSpan={replies.length + 2}>
                {move === verdict.move && <b>Your answer. </b>}
                {why}
              </td>
            </tr>
          </tbody>
        ))}
      </table>
    </section>
  )
}
