import {
  guestRequest,
  meSchema,
  playerSchema,
  renameRequest,
  sessionSchema,
} from '@wandplay/protocol'
import type { App } from '../http/app.ts'
import { newId } from '../ids.ts'
import type { Services } from '../services.ts'
import { guestName } from './guest-names.ts'
import { giveCookie, identify, requirePlayer } from './identity.ts'
import { openSession, PUBLIC_PLAYER } from './sessions.ts'

export function playerRoutes(app: App, services: Services) {
  const { db, hall } = services

  app.post(
    '/api/guests',
    { schema: { body: guestRequest, response: { 200: sessionSchema } } },
    async ({ body }, reply) => {
      const guest = { id: newId(), name: body.name ?? guestName(), kind: 'guest' } as const
      const token = await db.$transaction(async (tx) => {
        await tx.player.create({ data: guest })
        return openSession(tx, guest.id)
      })
      giveCookie(services, reply, token)
      return { ...guest, token }
    },
  )

  app.get('/api/me', { schema: { response: { 200: meSchema } } }, async ({ headers }) => ({
    player: await identify(services, headers),
  }))

  app.patch(
    '/api/me',
    { schema: { body: renameRequest, response: { 200: playerSchema } } },
    async ({ headers, body }) => {
      const { id } = await requirePlayer(services, headers)
      const player = await db.player.update({ where: { id }, data: body, select: PUBLIC_PLAYER })
      await hall.playerChanged(id)
      return player
    },
  )
}
