import type { Core, Feature } from '../../core/core.ts'
import { SWEEP_MS } from '../../core/matches/sweep.ts'
import { speakerOf } from '../../core/players/identity.ts'
import { actorOf } from '../admin/acts.ts'
import { lineDelivery } from './delivery.ts'
import { purgeLines, readLines, readRights, storeLine } from './lines.ts'
import { chatPlayers } from './players.ts'
import { dismissLineReports, readModeration, removeLine, reportLine } from './reports.ts'
import { silence } from './silences.ts'

/** Talk in a duel, its gallery, a tournament or a table, and keeping it civil. */
export function chatFeature(core: Core): Feature {
  const { db, chores } = core
  const deliver = lineDelivery(core)
  chores.every(SWEEP_MS, 'purge old lines', () => purgeLines(core))

  return {
    routes: {
      'GET /api/chat/:room': ({ params, caller, query }) =>
        readLines(core, params.room, caller, query),
      'GET /api/chat/:room/rights': ({ params, caller }) => readRights(core, params.room, caller),
      'POST /api/lines/:id/report': (call) =>
        reportLine(core, call, call.params.id, call.body.note),
      'GET /api/admin/chat': ({ caller, query }) => readModeration(core, caller, query.page),
      'POST /api/admin/lines/:id/remove': (call) => removeLine(core, actorOf(call), call.params.id),
      'POST /api/admin/lines/:id/dismiss': (call) =>
        dismissLineReports(db, actorOf(call), call.params.id),
      'PUT /api/admin/silences/:id': (call) =>
        silence(core, actorOf(call), call.params.id, call.body.hours),
    },
    events: {
      async say(socket, request) {
        const line = await storeLine(core, await speakerOf(core, socket), request)
        if (line) await deliver(line)
      },
    },
    players: chatPlayers(core),
  }
}
