import type { Core, Feature } from '../../core/core.ts'
import { accountNamed } from '../../core/players/names.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { sharedReader } from '../../platform/workers/shared.ts'
import { jsonOf, Written } from '../../platform/workers/written.ts'
import { liveBoardsOf } from './live-boards.ts'
import { liveDuelsOf } from './live-duel.ts'
import { ownDuels } from './lobby.ts'
import { readReplays, readShown } from './shown.ts'
import { readTurns } from './turns.ts'

const written = (value: unknown) => new Written(JSON.stringify(value))

/** Lists of duels: those on show, a player’s own, and those that an overlay follows. */
export function lobbyFeature(core: Core): Feature {
  const { db, news, time } = core
  const shown = sharedReader(async () => {
    const { duels, results } = await readShown(core)
    return { duels: written(duels), results: written(results) }
  })
  const replays = sharedReader(() => readReplays(core))
  news.compare('lobby', async () => [Object.values(await shown()).map(({ json }) => json)])
  news.compare('duelist', (names) => liveDuelsOf(core, names))
  news.compare('play', (ids) => liveBoardsOf(core, ids))

  return {
    routes: {
      async 'GET /api/lobby'({ caller, leaveGate }) {
        const own = await ownDuels(core, caller)
        // What is left is the same for all, and costs this call nothing.
        leaveGate()
        return jsonOf({ ...(await shown()), ...own })
      },
      'GET /api/replays'({ leaveGate }) {
        leaveGate()
        return replays()
      },
      // An open page asks as it reconnects, before it can know that it has been signed out.
      'GET /api/turns': async ({ caller }) =>
        caller ? readTurns(core, caller.id) : { duels: [], time: time.now() },
      async 'GET /api/players/:name/live'({ params: { name } }) {
        await accountNamed(db, name)
        const [match = null] = await liveDuelsOf(core, [name])
        return { match }
      },
      async 'GET /api/tournaments/:id/live'({ params: { id } }) {
        const [matches] = await liveBoardsOf(core, [id])
        if (!matches)
          throw new Refusal('tournament.not_found', 'There is no such tournament. Check the link.')
        return { matches }
      },
    },
  }
}
