import type { Tournament } from '@wandplay/protocol'
import { show, useCall } from './useCall.ts'

const TOURNAMENT = 'GET /api/tournaments/:id'

/** Every duel that ends is news to the whole audience, who must not all ask each time. */
const REFETCH_MS = 1500
/** A larger one has more to send, to more people. */
const REFETCH_MS_AN_ENTRANT = 40

/** Each duel that ends in any tournament is news to a list of them. */
const LIST_PACE_MS = 5000

export const useTournaments = (page = 1) =>
  useCall(
    'GET /api/tournaments',
    { query: { page } },
    { live: ['tournaments'], pace: LIST_PACE_MS },
  )

/** A tournament, kept current while it is `followed`. Null reads nothing. */
export const useTournament = (id: string | null, followed = true) =>
  useCall(TOURNAMENT, id === null ? null : { params: { id } }, {
    live: ({ status }) =>
      followed && (status === 'open' || status === 'running') ? [`tournament:${id}`] : [],
    pace: ({ standings }) => Math.max(REFETCH_MS, standings.length * REFETCH_MS_AN_ENTRANT),
  })

/** Shows the tournament as an act left it. */
export const showTournament = (tournament: Tournament) =>
  show(TOURNAMENT, { params: { id: tournament.id } }, tournament)
