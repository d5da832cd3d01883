import type { Core, Feature } from '../../core/core.ts'
import { becomeBot } from './become-bot.ts'
import { onlineBots, trackBots } from './presence.ts'

/** Accounts that programs play. */
export function botsFeature(core: Core): Feature {
  trackBots(core)
  core.news.compare('bots', async () => [await onlineBots(core)])
  return {
    routes: {
      'GET /api/bots': async () => ({ bots: await onlineBots(core) }),
      'POST /api/me/bot': ({ caller }) => becomeBot(core, caller),
    },
  }
}
