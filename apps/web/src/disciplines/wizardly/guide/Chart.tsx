import { CHART, KINDS, MOVE_TITLES, MOVES, type Move } from '@wandplay/rules/wizardly'
import { MoveGlyph } from '../moves/MoveGlyph.tsx'
import styles from './Chart.module.css'

function Verdict({ move, against }: { move: Move; against: Move }) {
  const verdict = CHART[move][against]
  if (verdict === 'nil') return <td className={styles.neither}>Nil</td>
  if (verdict === 'initiative') return <td className={styles.neither}>Roll</td>
  return (
    <td className={KINDS[verdict]} data-won={verdict === move}>
      {MOVE_TITLES[verdict]}
    </td>
  )
}

const Heading = ({ move, scope }: { move: Move; scope: 'row' | 'col' }) => (
  <th scope={scope}>
    <MoveGlyph move={move} />
    {MOVE_TITLES[move]}
  </th>
)

export function Chart() {
  return (
    <table className={styles.chart}>
      <caption>
        Find your move on the left, and your foe’s on top. You win the shaded squares.
      </caption>
      <thead>
        <tr>
          <td />
          {MOVES.map((move) => (
            <Heading key={move} move={move} scope="col" />
          ))}
        </tr>
      </thead>
      <tbody>
        {MOVES.map((move) => (
          <tr key={move}>
            <Heading move={move} scope="row" />
            {MOVES.map((against) => (
              <Verdict key={against} move={move} against={against} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
