import type { Core, Feature } from '../../core/core.ts'
import { sharedReader } from '../../platform/workers/shared.ts'
import { jsonOf, Written } from '../../platform/workers/written.ts'
import { ownDuels, shownDuels } from './lobby.ts'
import { readTurns } from './turns.ts'

/** Lists of unfinished duels: those on show, and a player’s own. */
export function lobbyFeature(core: Core): Feature {
  const { news, time } = core
  const readShown = sharedReader(async () => new Written(JSON.stringify(await shownDuels(core))))
  news.compare('lobby', async () => [(await readShown()).json])

  return {
    routes: {
      async 'GET /api/lobby'({ caller, leaveGate }) {
        const own = await ownDuels(core, caller)
        // What is left is the same for all, and costs this call nothing.
        leaveGate()
        return jsonOf({ duels: await readShown(), ...own })
      },
      // An open page asks as it reconnects, before it can know that it has been signed out.
      'GET /api/turns': async ({ caller }) =>
        caller ? readTurns(core, caller.id) : { duels: [], time: time.now() },
    },
  }
}
