import type { Board } from '../../data/boards.ts'
import { nextDuelAt } from './board.ts'
import styles from './Interval.module.css'
import { Matchup } from './Matchup.tsx'

/** Between duels, the matchup lies over the scene. Its parent must be positioned. */
export const Interval = ({ board, match }: { board: Board; match: string | undefined }) =>
  nextDuelAt(board) !== null && (
    <div className={styles.interval} data-interval data-after={match !== undefined}>
      <Matchup board={board} match={match} />
    </div>
  )
