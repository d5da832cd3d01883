import type { View } from '@wandplay/protocol'
import { useState } from 'react'
import { Link, Redirect } from 'wouter'
import { seriesPath } from '../../data/boards.ts'
import { isUndecided, latestDuelOf } from './board.ts'
import { Scoreboard } from './Scoreboard.tsx'
import { useBoardOf } from './useBoard.ts'

/** Beside one duel of a series: the score. Whoever saw this duel end is taken on to the next. */
export function SeriesNote({ view }: { view: View }) {
  const [sawItLive] = useState(!view.result)
  const board = useBoardOf(view)
  if (!board) return null
  const path = seriesPath(board.tournament.id, board)
  const overtaken = latestDuelOf(board) !== view.id
  if (overtaken && sawItLive) return <Redirect to={path} replace />
  return (
    <>
      <Scoreboard board={board} match={view.id} />
      {isUndecided(board) && (
        <Link href={path} className="button">
          Follow the series
        </Link>
      )}
    </>
  )
}
