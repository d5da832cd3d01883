import type { IncomingHttpHeaders } from 'node:http'
import { fastifyCookie } from '@fastify/cookie'
import type { FastifyReply } from 'fastify'
import { foreignOrigin, isForeign } from '../http/origin.ts'
import { Refusal } from '../refusal.ts'
import type { Services } from '../services.ts'
import { type Caller, hashOf } from './sessions.ts'

const COOKIE = 'wandplay'
/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60

export const badToken = () =>
  new Refusal(
    401,
    'auth.bad_token',
    'That token is not known, or was revoked. Send a current one, over HTTP as "Authorization: Bearer TOKEN".',
  )

/** Who sent these headers: the bearer of the token, else of the cookie, else a spectator. */
export async function identify(
  { callerOf, settings }: Services,
  headers: IncomingHttpHeaders,
  token: unknown = headers.authorization?.replace(/^Bearer +/i, ''),
): Promise<Caller | null> {
  if (token) {
    const player = typeof token === 'string' ? await callerOf(hashOf(token)) : null
    if (player) return player
    throw badToken()
  }
  const cookie = fastifyCookie.parse(headers.cookie ?? '')[COOKIE]
  if (!cookie) return null
  if (isForeign(headers, settings)) throw foreignOrigin()
  // A stale cookie is no error: its owner can still watch, and start afresh.
  return callerOf(hashOf(cookie))
}

export function required(player: Caller | null): Caller {
  if (player) return player
  throw new Refusal(401, 'auth.required', 'This needs a token. POST /api/guests gives one.')
}

export const requirePlayer = async (services: Services, headers: IncomingHttpHeaders) =>
  required(await identify(services, headers))

/** For what an API token must not do, so that a leaked one cannot take the account with it. */
export async function requireOwner(services: Services, headers: IncomingHttpHeaders) {
  const caller = await requirePlayer(services, headers)
  if (!caller.byApiToken) return caller
  throw new Refusal(403, 'auth.sign_in_required', 'An API token cannot do that. Sign in instead.')
}

export function giveCookie({ settings }: Services, reply: FastifyReply, token: string) {
  const origin = reply.request.headers.origin ?? settings.PUBLIC_URL
  reply.setCookie(COOKIE, token, {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    // Over plain HTTP a browser would drop a Secure cookie.
    secure: origin?.startsWith('https:') ?? false,
    maxAge: COOKIE_SECONDS,
  })
}

export const takeCookie = (reply: FastifyReply) => reply.clearCookie(COOKIE, { path: '/' })
