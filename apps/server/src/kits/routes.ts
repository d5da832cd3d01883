import { kitParams, kitRequest } from '@wandplay/protocol'
import type { App } from '../http/app.ts'
import { requirePlayer } from '../players/identity.ts'
import type { Services } from '../services.ts'
import { keepKit, readKit } from './kits.ts'

const PATH = '/api/me/kits/:discipline'

export function kitRoutes(app: App, services: Services) {
  app.get(PATH, { schema: { params: kitParams } }, async ({ headers, params }) => {
    const { id } = await requirePlayer(services, headers)
    return readKit(services.db, id, params.discipline)
  })

  app.put(
    PATH,
    { schema: { params: kitParams, body: kitRequest } },
    async ({ headers, params, body }) => {
      const { id } = await requirePlayer(services, headers)
      return keepKit(services.db, id, params.discipline, body)
    },
  )
}
