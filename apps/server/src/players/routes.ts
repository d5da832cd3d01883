import {
  guestRequest,
  meSchema,
  playerSchema,
  renameRequest,
  sessionSchema,
} from '@wandplay/protocol'
import { isAdmin } from '../admin/acts.ts'
import type { App } from '../http/app.ts'
import { newId } from '../ids.ts'
import { TOKEN_OPTIONAL } from '../reference/security.ts'
import { Refusal } from '../refusal.ts'
import type { Services } from '../services.ts'
import { guestName } from './guest-names.ts'
import { giveCookie, identify, renewCookie, requirePlayer } from './identity.ts'
import { openSession, PUBLIC_PLAYER } from './sessions.ts'

export function playerRoutes(app: App, services: Services) {
  const { db, hall } = services

  app.post(
    '/api/guests',
    {
      schema: {
        summary: 'Become a guest',
        security: TOKEN_OPTIONAL,
        body: guestRequest,
        response: { 200: sessionSchema },
      },
    },
    async ({ body, address }, reply) => {
      await services.limits.spend('guests', address)
      const guest = {
        id: newId(),
        name: await guestName(db, body.name),
        kind: 'guest',
        bot: false,
      } as const
      const token = await db.$transaction(async (tx) => {
        await tx.player.create({ data: { ...guest, createdAt: new Date(services.time.now()) } })
        return openSession(tx, guest.id)
      })
      await giveCookie(services, reply, token)
      return { ...guest, token }
    },
  )

  app.get(
    '/api/me',
    { schema: { summary: 'Read who the caller is', response: { 200: meSchema } } },
    async ({ headers }, reply) => {
      const player = await identify(services, headers)
      renewCookie(services, reply, player)
      return { player, admin: await isAdmin(db, player) }
    },
  )

  app.patch(
    '/api/me',
    { schema: { summary: 'Rename a guest', body: renameRequest, response: { 200: playerSchema } } },
    async ({ headers, body }) => {
      const { id, kind } = await requirePlayer(services, headers)
      if (kind !== 'guest') {
        throw new Refusal(403, 'account.fixed_name', 'Only an administrator can rename an account.')
      }
      if (await db.adminAct.count({ where: { subjectId: id, act: 'rename' } })) {
        throw new Refusal(
          403,
          'account.fixed_name',
          'An administrator chose your name, so it stays.',
        )
      }
      const player = await db.player.update({
        where: { id, kind },
        data: { name: await guestName(db, body.name) },
        select: PUBLIC_PLAYER,
      })
      await hall.playerChanged(id)
      return player
    },
  )
}
