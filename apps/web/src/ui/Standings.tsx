import { counted, duelsIn } from '@wandplay/rules'
import clsx from 'clsx'
import type { ReactNode } from 'react'
import styles from './Standings.module.css'
import type { Results } from './Tally.tsx'

const LAURELS = 3

/** A table of players by rating. Each row is a position, a name, and these further columns. */
export const Standings = ({ columns, children }: { columns: string[]; children: ReactNode }) => (
  <table className={styles.table} aria-label="Standings">
    <thead>
      <tr>
        <th scope="col">
          <abbr title="Position">No.</abbr>
        </th>
        {['Duelist', ...columns].map((column) => (
          <th key={column} scope="col">
            {column}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>{children}</tbody>
  </table>
)

/** Null for one who is still placing. */
export const Position = ({ of }: { of: number | null }) => (
  <span className={clsx(of === null ? 'soft' : of <= LAURELS && styles.laurel)}>{of ?? '–'}</span>
)

export const Placing = ({ of, needs, over }: { of: Results; needs: number; over?: boolean }) => (
  <small className={styles.placing}>
    {over ? 'unplaced' : `${counted(needs - duelsIn(of), 'duel')} to place`}
  </small>
)
