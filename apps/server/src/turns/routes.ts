import { turnsSchema } from '@wandplay/protocol'
import type { App } from '../http/app.ts'
import { identify } from '../players/identity.ts'
import type { Services } from '../services.ts'
import { readTurns } from './turns.ts'

export function turnRoutes(app: App, services: Services) {
  app.get(
    '/api/turns',
    {
      schema: {
        summary: 'List the caller’s unfinished duels, and whom each waits on',
        response: { 200: turnsSchema },
      },
    },
    async ({ headers }) => {
      // An open page asks as it reconnects, before it can know that it has been signed out.
      const player = await identify(services, headers)
      return player ? readTurns(services, player.id) : { duels: [], time: services.time.now() }
    },
  )
}
