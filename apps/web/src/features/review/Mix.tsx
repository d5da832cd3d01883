import type { MixOption, ReviewedChoice } from '@wandplay/protocol'
import { KINDS, MOVE_TITLES, MOVES } from '@wandplay/rules/wizardly'
import { percent } from '../../ui/percent.ts'
import styles from './Notes.module.css'

interface MixProps {
  name: string | undefined
  mix: readonly MixOption[]
  played?: string | null
  read?: ReviewedChoice['read']
}

/** How often best play makes each move, and the chance that each keeps against best play. */
export function Mix({ name, mix, played, read }: MixProps) {
  const columns = MOVES.map((move) => ({
    move,
    option: mix.find((option) => option.move === move),
    cell: { 'data-played': move === played },
  }))
  return (
    <table className={styles.mix} aria-label={`Best play for ${name}`}>
      <thead>
        <tr>
          <td />
          {columns.map(({ move, cell }) => (
            <th key={move} scope="col" className={KINDS[move]} {...cell}>
              {MOVE_TITLES[move]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">Best mix</th>
          {columns.map(({ move, option, cell }) => (
            <td key={move} {...cell}>
              <span className={`${styles.column} ${KINDS[move]}`}>
                <span style={{ height: `${(option?.share ?? 0) * 100}%` }} />
              </span>
              {option?.share ? percent(option.share) : '–'}
            </td>
          ))}
        </tr>
        <tr className="soft">
          <th scope="row">Win %</th>
          {columns.map(({ move, option, cell }) => (
            <td key={move} {...cell}>
              {option ? (option.winChance * 100).toFixed(1) : '–'}
            </td>
          ))}
        </tr>
        {read && (
          <tr className="soft">
            <th scope="row">Vs habit</th>
            {columns.map(({ move, cell }) => (
              <td key={move} className={move === read.move ? 'good' : undefined} {...cell}>
                {((read.winChances[move] ?? 0) * 100).toFixed(1)}
              </td>
            ))}
          </tr>
        )}
      </tbody>
    </table>
  )
}
