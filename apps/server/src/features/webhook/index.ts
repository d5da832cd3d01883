import type { Core, Feature } from '../../core/core.ts'
import { HERALD_MS, Herald } from './herald.ts'

/** The club's news, posted to a Discord channel. Without an address it does nothing at all. */
export function webhookFeature(core: Core): Feature {
  const url = core.settings.WANDPLAY_WEBHOOK_URL
  if (!url) return {}
  const herald = new Herald(core, url)
  core.chores.every(HERALD_MS, 'post the news', () => herald.round())
  return { start: () => herald.start(), close: () => herald.close() }
}
