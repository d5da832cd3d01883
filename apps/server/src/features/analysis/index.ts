import type { Core, Feature } from '../../core/core.ts'
import { outlookOf, reviewOf } from './reviews.ts'

/** Reviews, win chances and hints, from the solver. */
export function analysisFeature(core: Core): Feature {
  return {
    routes: {
      'GET /api/matches/:id/review': ({ params, asker }) => reviewOf(core, params.id, asker),
      'GET /api/matches/:id/outlook': ({ params, caller }) => outlookOf(core, params.id, caller),
    },
  }
}
