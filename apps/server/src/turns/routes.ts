import { turnsSchema } from '@wandplay/protocol'
import type { App } from '../http/app.ts'
import { requirePlayer } from '../players/identity.ts'
import { NEEDS_TOKEN } from '../reference/security.ts'
import type { Services } from '../services.ts'
import { readTurns } from './turns.ts'

export function turnRoutes(app: App, services: Services) {
  app.get(
    '/api/turns',
    {
      schema: {
        summary: 'List the caller’s unfinished duels, and whom each waits on',
        security: NEEDS_TOKEN,
        response: { 200: turnsSchema },
      },
    },
    async ({ headers }) => readTurns(services, (await requirePlayer(services, headers)).id),
  )
}
