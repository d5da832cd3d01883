import type { IncomingHttpHeaders } from 'node:http'
import { fastifyCookie } from '@fastify/cookie'
import type { FastifyReply } from 'fastify'
import { foreignOrigin, isForeign } from '../http/origin.ts'
import { Refusal } from '../refusal.ts'
import type { Services } from '../services.ts'
import type { Caller } from './sessions.ts'

const COOKIE = 'wandplay'
/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60

/** Who sent these headers: the bearer of the token, else of the cookie, else a spectator. */
export async function identify(
  { callerOf, settings }: Services,
  headers: IncomingHttpHeaders,
  token: unknown = headers.authorization?.replace(/^Bearer +/i, ''),
): Promise<Caller | null> {
  if (token) {
    const player = typeof token === 'string' ? await callerOf(token) : null
    if (player) return player
    throw new Refusal(
      401,
      'auth.bad_token',
      'That token is not known. Send a current one, over HTTP as "Authorization: Bearer TOKEN".',
    )
  }
  const cookie = fastifyCookie.parse(headers.cookie ?? '')[COOKIE]
  if (!cookie) return null
  if (isForeign(headers, settings)) throw foreignOrigin()
  // A stale cookie is no error: its owner can still watch, and start afresh.
  return callerOf(cookie)
}

export function required(player: Caller | null): Caller {
  if (player) return player
  throw new Refusal(401, 'auth.required', 'This needs a token. POST /api/guests gives one.')
}

export const requirePlayer = async (services: Services, headers: IncomingHttpHeaders) =>
  required(await identify(services, headers))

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
