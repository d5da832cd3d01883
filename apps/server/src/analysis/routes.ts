import { matchParams, outlookSchema, reviewSchema } from '@wandplay/protocol'
import type { App } from '../http/app.ts'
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
    ({ params }) => reviewOf(services, params.id),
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
