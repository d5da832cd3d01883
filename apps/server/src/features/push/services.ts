import type { Settings } from '../../platform/runtime/settings.ts'

/** Those of Chrome and its kin, Firefox, Safari and Edge. */
const KNOWN_SERVICE =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|([\w-]+\.)+(push\.apple|notify\.windows)\.com)$/

/** A player chooses the endpoint, so without this the server would post wherever they liked. */
export function isPushService({ origin, username, password }: URL, settings: Settings) {
  if (username || password) return false
  return KNOWN_SERVICE.test(origin) || (settings.WANDPLAY_PUSH_HOSTS ?? []).includes(origin)
}
