import { matchParams, outlookSchema, reviewSchema } from '@wandplay/protocol'
import { type App, sendJson } from '../http/app.ts'
import { identify } from '../players/identity.ts'
import type { Services } from '../services.ts'
import { outlookOf, reviewOf } from './reviews.ts'

export function analysisRoutes(app: App, services: Services) {
  app.get(
    '/api/matches/:id/review',
    {
      schema: {
        summary: 'Review a finished level duel against best play',
        params: matchParams,
        response: { 200: reviewSchema },
      },
    },
    async ({ params, asker }, reply) => sendJson(reply, await reviewOf(services, params.id, asker)),
  )

  app.get(
    '/api/matches/:id/outlook',
    {
      schema: {
        summary: 'Read a level duel’s win chance, with a hint in practice',
        params: matchParams,
        response: { 200: outlookSchema },
      },
    },
    async ({ params, headers }) =>
      outlookOf(services, params.id, await identify(services, headers)),
  )
}
