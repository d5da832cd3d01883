import { emptyRequest, onlineBotsSchema, playerSchema } from '@wandplay/protocol'
import type { App } from '../http/app.ts'
import { requireOwner } from '../players/identity.ts'
import type { Services } from '../services.ts'
import { becomeBot } from './become-bot.ts'
import { onlineBots } from './presence.ts'

export function botRoutes(app: App, services: Services) {
  app.get(
    '/api/bots',
    {
      schema: {
        summary: 'List the bot accounts that are online',
        response: { 200: onlineBotsSchema },
      },
    },
    async () => ({
      bots: await onlineBots(services),
    }),
  )

  app.post(
    '/api/me/bot',
    {
      schema: {
        summary: 'Mark the account as a bot, for good',
        body: emptyRequest,
        response: { 200: playerSchema },
      },
    },
    async ({ headers }) => becomeBot(services, await requireOwner(services, headers)),
  )
}
