import type { Screen } from '../../match/screen.ts'
import { counted } from '../../ui/Tally.tsx'
import styles from './Insights.module.css'

export type Counts = Record<string, number>
export type Naming = NonNullable<Screen['habits']>

export const sum = (counts: Counts) => Object.values(counts).reduce((all, count) => all + count, 0)

/** How often each move was made, as bars. */
export function Shares({
  caption,
  counts,
  naming,
}: {
  caption: string
  counts: Counts
  naming: Naming
}) {
  const total = sum(counts)
  const most = Math.max(1, ...Object.values(counts))
  return (
    <table className={styles.shares}>
      <caption>{caption}</caption>
      <tbody>
        {naming.moves.map(({ move, label, hue }) => {
          const count = counts[move] ?? 0
          return (
            <tr key={move}>
              <th scope="row">{label}</th>
              <td className={hue}>
                <div className={styles.bar} style={{ width: `${(count / most) * 100}%` }} />
              </td>
              <td title={counted(count, 'time')}>
                {total > 0 ? `${Math.round((count / total) * 100)}%` : '–'}
              </td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}
