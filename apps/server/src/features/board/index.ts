import type { Core, Feature } from '../../core/core.ts'
import { apartFrom } from '../../core/players/blocks.ts'
import { sharedReader } from '../../platform/workers/shared.ts'
import { boardFor, readWholeBoard } from './board.ts'

/** Who wants a duel: the challenges that were posted, and the seekers in the queue. */
export function boardFeature(core: Core): Feature {
  const read = sharedReader(() => readWholeBoard(core))
  core.news.compare('board', async () => [await read()])
  return {
    routes: {
      async 'GET /api/board'({ caller, leaveGate }) {
        const apart = await apartFrom(core.db, caller)
        // What is left is read once for all.
        leaveGate()
        return boardFor(await read(), caller, apart)
      },
    },
  }
}
