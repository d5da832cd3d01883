import { blocksSchema, doneSchema, playerIdParams, reportRequest } from '@wandplay/protocol'
import type { App } from '../http/app.ts'
import { requirePlayer } from '../players/identity.ts'
import { NEEDS_TOKEN } from '../reference/security.ts'
import type { Services } from '../services.ts'
import { block, report } from './acts.ts'
import { readBlocks } from './blocks.ts'

export function conductRoutes(app: App, services: Services) {
  const { db } = services
  const response = { 200: blocksSchema }

  app.get(
    '/api/me/blocks',
    {
      schema: {
        summary: 'List the players whom the caller has blocked',
        security: NEEDS_TOKEN,
        response,
      },
    },
    async ({ headers }) => readBlocks(db, (await requirePlayer(services, headers)).id),
  )

  app.put(
    '/api/me/blocks/:id',
    { schema: { summary: 'Block a player', params: playerIdParams, response } },
    async ({ headers, params }) => {
      const player = await requirePlayer(services, headers)
      await block(services, player, params.id)
      return readBlocks(db, player.id)
    },
  )

  app.delete(
    '/api/me/blocks/:id',
    { schema: { summary: 'Unblock a player', params: playerIdParams, response } },
    async ({ headers, params }) => {
      const { id } = await requirePlayer(services, headers)
      await db.block.deleteMany({ where: { blockerId: id, blockedId: params.id } })
      return readBlocks(db, id)
    },
  )

  app.post(
    '/api/reports',
    {
      schema: {
        summary: 'Report a player’s name to the administrators',
        body: reportRequest,
        response: { 200: doneSchema },
      },
    },
    async ({ headers, body, address }) => {
      const { id } = await requirePlayer(services, headers)
      await report(services, { reporterId: id, address }, body.player, body.note)
      return { ok: true } as const
    },
  )
}
