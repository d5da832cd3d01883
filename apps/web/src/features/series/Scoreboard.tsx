import { markedName } from '@wandplay/protocol'
import { duelsWon } from '@wandplay/rules/tournament'
import type { ReactNode } from 'react'
import type { Board } from '../../data/boards.ts'
import { playerAt, seatedIn } from './board.ts'
import styles from './Scoreboard.module.css'
import { tellOccasion, tellStakes } from './wording.ts'

interface ScoreboardProps {
  board: Board
  /** The duel on show, so that each name is on its wizard's side. */
  match: string | undefined
  children?: ReactNode
}

/** A series at a glance: its round, its score and what is at stake. */
export function Scoreboard({ board, match, children }: ScoreboardProps) {
  const { tournament, series } = board
  const seeds = seatedIn(board, match)
  const [left, right] = seeds.map((seed) => (
    <bdi key={seed} className={styles.name} data-won={series.verdict?.winner === seed}>
      {markedName(playerAt(board, seed))}
    </bdi>
  ))
  const scored = tournament.bestOf > 1 || series.duels.length > 1
  return (
    <section className={styles.scoreboard} aria-label="Score">
      <p className="eyebrow">
        <bdi>{tournament.name}</bdi> · {tellOccasion(board)}
      </p>
      <p className={styles.score}>
        {left} {scored ? <b>{seeds.map((seed) => duelsWon(series, seed)).join('–')}</b> : <i>vs</i>}{' '}
        {right}
      </p>
      <p className={styles.stakes} role="status">
        {tellStakes(board)}
      </p>
      {children}
    </section>
  )
}
