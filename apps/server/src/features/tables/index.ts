import type { Core, Feature } from '../../core/core.ts'
import { leaveEveryTable } from './departures.ts'
import { tableEvents } from './events.ts'
import { tableJobs } from './jobs.ts'
import { handOverTables, sharedTables, tableBelongings } from './merging.ts'
import { tableOrigin } from './origin.ts'
import { tableRoutes } from './routes.ts'
import { tablesOf } from './view.ts'

/** A game master’s table, with its characters and encounters. */
export function tablesFeature(core: Core): Feature {
  tableJobs(core)
  return {
    routes: tableRoutes(core),
    events: tableEvents(core),
    origin: tableOrigin(core),
    players: {
      keys: ['Table.refereeId', 'TableMember.playerId', 'TableBar.playerId', 'Character.playerId'],
      export: async (playerId, asker) => ({ tables: tablesOf(core, asker, playerId) }),
      // A ban can be lifted, so it costs nobody their table.
      leave: async (player, why) => why === 'deleted' && leaveEveryTable(core, player),
      delete: (tx, playerId) => tx.tableBar.deleteMany({ where: { playerId } }),
      belongings: (playerId) => tableBelongings(core.db, playerId),
      obstacles: sharedTables,
      merge: (tx, guestId, accountId) => handOverTables(tx, core, guestId, accountId),
      idleGuest: { tables: { none: {} }, memberships: { none: {} } },
    },
  }
}
