import type { Board } from '../../data/boards.ts'
import { Countdown } from '../tournament/Countdown.tsx'
import { nextDuelAt } from './board.ts'

/** When a series' next duel begins, if it is between two. */
export function NextDuel({ board, className }: { board: Board; className?: string | undefined }) {
  const nextAt = nextDuelAt(board)
  const fought = board.series.duels.length
  if (nextAt === null) return null
  return (
    <p className={className}>
      {fought > 0 ? `Duel ${fought + 1}` : 'The first duel'} begins <Countdown to={nextAt} />.
    </p>
  )
}
