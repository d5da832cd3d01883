import type { Core, Feature } from '../../core/core.ts'
import { sharedReader } from '../../platform/workers/shared.ts'
import { readMatchup } from './matchup.ts'
import { readSpectators } from './spectators.ts'

/** What the gallery is told beside the duels. A whole audience asks at once, and shares the answer. */
export function seriesFeature(core: Core): Feature {
  const matchup = sharedReader((id: string, round: string, board: string) =>
    readMatchup(core, id, Number(round), Number(board)),
  )
  const spectators = sharedReader((id: string) => readSpectators(core, id))
  return {
    routes: {
      'GET /api/tournaments/:id/series/:round/:board': ({ params: { id, round, board } }) =>
        matchup(id, String(round), String(board)),
      'GET /api/matches/:id/spectators': ({ params }) => spectators(params.id),
    },
  }
}
