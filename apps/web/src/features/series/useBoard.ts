import type { Tournament, View } from '@wandplay/protocol'
import { useMemo, useState } from 'react'
import { boardsIn, placePath } from '../../data/boards.ts'
import { useTournament } from '../../data/useTournament.ts'
import { useSettled } from '../../ui/useSettled.ts'
import { RESULT_MS } from '../gallery/timing.ts'
import { topBoard } from './board.ts'

/** Where the top board is. It moves on only once the last one's result has been read. */
function useTopPlace(tournament: Tournament | undefined) {
  const top = useMemo(() => placePath(tournament && topBoard(tournament)), [tournament])
  const [first, setFirst] = useState('')
  if (top && !first) setFirst(top)
  return useSettled(top, RESULT_MS) || first
}

/** The series that an address names, or else the top board, kept current. */
export function useBoard({ id = '', round, board }: Record<string, string | undefined>) {
  const reading = useTournament(id)
  const tournament = reading.data
  const top = useTopPlace(tournament)
  const place = round ? `/${round}/${board}` : top
  const shown = tournament && boardsIn(tournament).find((each) => placePath(each) === place)
  return { reading, board: shown }
}

/** The series that a duel is part of, if any. */
export function useBoardOf(view: Pick<View, 'id' | 'tournament'> | null | undefined) {
  const { data } = useTournament(view?.tournament?.id ?? null)
  return (
    data &&
    boardsIn(data).find(({ series }) => series.duels.some(({ match }) => match === view?.id))
  )
}
