import type { Core, Feature } from '../../core/core.ts'
import { PUBLIC_PLAYER } from '../../core/players/sessions.ts'
import { becomeBot } from './become-bot.ts'

const LIST_SIZE = 100

/** Accounts that programs play. */
export function botsFeature(core: Core): Feature {
  // The oldest accounts first, so that a flood of new ones cannot push them off the list.
  const onlineBots = () =>
    core.db.player.findMany({
      where: { bot: true, ...core.online.shown },
      select: PUBLIC_PLAYER,
      orderBy: { createdAt: 'asc' },
      take: LIST_SIZE,
    })
  core.news.compare('bots', async () => [await onlineBots()])
  return {
    routes: {
      'GET /api/bots': async () => ({ bots: await onlineBots() }),
      'POST /api/me/bot': ({ caller }) => becomeBot(core, caller),
    },
  }
}
