import type { Routes } from '../../platform/http/routes.ts'
import type { PlayerData } from '../players/players.ts'
import { enrolBuiltIns } from './built-ins.ts'
import { matchEvents } from './events.ts'
import { duelsHeld, handOverSeats, sharedDuels } from './heirs.ts'
import { resignEverything } from './leaving.ts'
import type { MatchesAnd } from './live-matches.ts'
import { LAPSE_MS, lapseOffers, offerRematch, type RematchParts, refuseRematch } from './rematch.ts'
import { keepSlowClocks, SLOW_CLOCKS_MS } from './slow-clocks.ts'

type Parts = RematchParts & MatchesAnd<'settings' | 'cluster' | 'chores'>

/** What is the same for a match of any origin. */
export function matchesFeature(parts: Parts) {
  const { db, matches, chores } = parts
  chores.every(SLOW_CLOCKS_MS, 'keep slow clocks', () => keepSlowClocks(parts))
  chores.every(LAPSE_MS, 'lapse offers of a rematch', () => lapseOffers(parts))

  const routes: Routes = {
    'GET /api/matches/:id': (request) => matches.view(request.params.id, request.caller, request),
    async 'POST /api/matches/:id/rematch'(request) {
      await offerRematch(parts, request.params.id, request.caller, request.body.accept)
      return matches.view(request.params.id, request.caller, request)
    },
    async 'DELETE /api/matches/:id/rematch'(request) {
      await refuseRematch(parts, request.params.id, request.caller)
      return matches.view(request.params.id, request.caller, request)
    },
  }
  const players: PlayerData = {
    keys: ['Seat.playerId', 'Match.invitedId'],
    leave: ({ id }) => resignEverything(parts, id),
    belongings: (id) => duelsHeld(db, id),
    obstacles: sharedDuels,
    merge: handOverSeats,
    changed: (id) => matches.playerChanged(id),
    idleGuest: { seats: { none: {} } },
  }
  return {
    routes,
    events: matchEvents(parts),
    players,
    start: () => enrolBuiltIns(db),
    close: () => matches.close(),
  }
}
