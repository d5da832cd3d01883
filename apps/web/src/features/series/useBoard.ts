import type { Tournament, View } from '@wandplay/protocol'
import { useMemo, useState } from 'react'
import { boardsIn, placePath } from '../../data/boards.ts'
import { useCall } from '../../data/useCall.ts'
import { useTournament } from '../../data/useTournament.ts'
import { useSettled } from '../../ui/useSettled.ts'
import { RESULT_MS } from '../gallery/timing.ts'
import { topBoard } from './board.ts'

/** Where the top board is. It moves on only once the last one's result has been read. */
function useTopPlace(tournament: Tournament | undefined) {
  const running = tournament?.status === 'running'
  const { data, error } = useCall(
    'GET /api/tournaments/:id/live',
    running ? { params: { id: tournament.id } } : null,
    { live: [`play:${tournament?.id}`] },
  )
  const known = !running || data || error
  const [held, hold] = useState('')
  const top = useMemo(
    () => placePath(tournament && known ? topBoard(tournament, data?.matches, held) : undefined),
    [tournament, known, data, held],
  )
  if (top && top !== held) hold(top)
  const [first, setFirst] = useState('')
  if (top && !first) setFirst(top)
  return { place: useSettled(held, RESULT_MS) || first, known }
}

/** The series that an address names, or else the top board, kept current. */
export function useBoard({ id = '', round, board }: Record<string, string | undefined>) {
  const reading = useTournament(id)
  const tournament = reading.data
  const top = useTopPlace(round ? undefined : tournament)
  const place = round ? `/${round}/${board}` : top.place
  const shown = tournament && boardsIn(tournament).find((each) => placePath(each) === place)
  return { reading, board: shown, finding: !shown && !top.known }
}

/** The series that a duel is part of, if any. */
export function useBoardOf(
  view: Pick<View, 'id' | 'tournament'> | null | undefined,
  followed = true,
) {
  const { data } = useTournament(view?.tournament?.id ?? null, followed)
  return (
    data &&
    boardsIn(data).find(({ series }) => series.duels.some(({ match }) => match === view?.id))
  )
}
