import type { WandplayError } from '@wandplay/client'
import type { Tournament, TournamentAct, TournamentActName } from '@wandplay/protocol'
import { useEffect } from 'react'
import useSWR, { mutate } from 'swr'
import throttle from 'throttleit'
import { server, WHILE_RETRYABLE } from './server.ts'

/** Every duel that ends is news to the whole audience, who must not all ask each time. */
const REFETCH_MS = 1500
/** A larger one has more to send, to more people. */
const REFETCH_MS_AN_ENTRANT = 40

/** `clockOffset` is how far the server's clock is ahead of this device's. */
export type TimedTournament = Tournament & { clockOffset: number }

const keyOf = (id: string) => ['tournament', id]
const timed = (tournament: Tournament): TimedTournament => ({
  ...tournament,
  clockOffset: tournament.time - Date.now(),
})

/** A tournament, kept current. */
export function useTournament(id: string) {
  const reading = useSWR<TimedTournament, WandplayError>(
    keyOf(id),
    () => server.tournaments.read(id).then(timed),
    { ...WHILE_RETRYABLE, dedupingInterval: 0 },
  )
  const live = reading.data?.status === 'open' || reading.data?.status === 'running'
  const size = reading.data?.standings.length ?? 0
  const pace = Math.max(REFETCH_MS, size * REFETCH_MS_AN_ENTRANT)
  useEffect(() => {
    if (!live) return
    const left = new AbortController()
    const refresh = throttle(() => void mutate(keyOf(id)), pace)
    const hear = ({ tournament }: { tournament: string }) => tournament === id && refresh()
    // Read again once in the room, for whatever changed while the socket was out of it.
    const attend = () =>
      void server
        .sendUntilAnswered('attend', { tournament: id }, left.signal)
        .then(refresh, () => {})
    server.socket.on('tournament', hear).on('connect', attend).on('disconnect', refresh)
    if (server.socket.connected) attend()
    else server.open()
    return () => {
      left.abort()
      server.socket.off('tournament', hear).off('connect', attend).off('disconnect', refresh)
      if (server.socket.connected) server.socket.emit('attend', { tournament: null }, () => {})
    }
  }, [id, live, pace])
  return reading
}

/** Acts, and shows the tournament as that left it. */
export async function perform<Name extends TournamentActName>(
  { id }: { id: string },
  name: Name,
  act?: Partial<TournamentAct<Name>>,
) {
  await mutate(keyOf(id), timed(await server.tournaments.act(id, name, act)))
}
