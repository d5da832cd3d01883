import { kitParams, kitRequest, type StoredKit } from '@wandplay/protocol'
import * as z from 'zod'
import type { App } from '../http/app.ts'
import { requirePlayer } from '../players/identity.ts'
import { NEEDS_TOKEN } from '../reference/security.ts'
import type { Services } from '../services.ts'
import { keepKit, readKit } from './kits.ts'

const PATH = '/api/me/kits/:discipline'

const answer = z.object({
  kit: z.unknown(),
  gear: z.array(z.string()).describe('Only what the player still owns.'),
}) satisfies z.ZodType<StoredKit>

export function kitRoutes(app: App, services: Services) {
  app.get(
    PATH,
    {
      schema: {
        summary: 'Read the caller’s kit for a discipline',
        security: NEEDS_TOKEN,
        answer,
        params: kitParams,
      },
    },
    async ({ headers, params }) => {
      const { id } = await requirePlayer(services, headers)
      return readKit(services.db, id, params.discipline)
    },
  )

  app.put(
    PATH,
    {
      schema: {
        summary: 'Keep a kit for a discipline',
        params: kitParams,
        body: kitRequest,
        answer,
      },
    },
    async ({ headers, params, body }) => {
      const { id } = await requirePlayer(services, headers)
      return keepKit(services.db, id, params.discipline, body)
    },
  )
}
