import type { IncomingHttpHeaders } from 'node:http'
import { Refusal } from '../runtime/refusal.ts'
import type { Settings } from '../runtime/settings.ts'

/** Whether a browser sent this from another site's page. Programs send no origin at all. */
export function isForeign({ origin, host }: IncomingHttpHeaders, settings: Settings): boolean {
  if (origin === undefined || origin === settings.PUBLIC_URL) return false
  return !URL.canParse(origin) || new URL(origin).host !== host
}

export const foreignOrigin = () =>
  new Refusal(
    'auth.foreign_origin',
    'Pages of another site cannot act here. Behind a proxy, set PUBLIC_URL.',
  )

/** What links start with, for the sender of these headers. */
export const linkBase = ({ host }: IncomingHttpHeaders, settings: Settings) =>
  settings.PUBLIC_URL ?? `http://${host}`
