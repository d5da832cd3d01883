import type { Tournament } from '@wandplay/protocol'
import { show, useCall } from './useCall.ts'

const TOURNAMENT = 'GET /api/tournaments/:id'

/** Every duel that ends is news to the whole audience, who must not all ask each time. */
const REFETCH_MS = 1500
/** A larger one has more to send, to more people. */
const REFETCH_MS_AN_ENTRANT = 40

/** `clockOffset` is how far the server's clock is ahead of this device's. */
export type TimedTournament = Tournament & { clockOffset: number }

const timed = (tournament: Tournament): TimedTournament => ({
  ...tournament,
  clockOffset: tournament.time - Date.now(),
})

/** A tournament, kept current. */
export const useTournament = (id: string) =>
  useCall(
    TOURNAMENT,
    { params: { id } },
    {
      extend: (answer) => answer.then(timed),
      live: ({ status }) => (status === 'open' || status === 'running' ? [`tournament:${id}`] : []),
      pace: ({ standings }) => Math.max(REFETCH_MS, standings.length * REFETCH_MS_AN_ENTRANT),
    },
  )

/** Shows the tournament as an act left it. */
export const showTournament = (tournament: Tournament) =>
  show(TOURNAMENT, { params: { id: tournament.id } }, timed(tournament))
