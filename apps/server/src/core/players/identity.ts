import type { IncomingHttpHeaders } from 'node:http'
import { fastifyCookie } from '@fastify/cookie'
import type { Call } from '@wandplay/protocol'
import type { FastifyReply } from 'fastify'
import type { Db } from '../../platform/database/database.ts'
import type { Caller } from '../../platform/http/caller.ts'
import { foreignOrigin, isForeign, linkBase } from '../../platform/http/origin.ts'
import { hashOf } from '../../platform/runtime/ids.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import type { Settings } from '../../platform/runtime/settings.ts'
import type { ClientSocket } from '../../platform/sockets/socket-server.ts'
import type { FindCaller } from './sessions.ts'

type Parts = { settings: Settings; callerOf: FindCaller }

const COOKIE = 'wandplay'
const MOST_COOKIES = 16
/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60

export const badToken = () =>
  new Refusal(
    'auth.bad_token',
    'That token is not known, or was revoked. Send a current one, over HTTP as "Authorization: Bearer TOKEN".',
  )

/** Browsers share cookies between a host's ports, so each server names its own by its address. */
const cookieName = (headers: IncomingHttpHeaders, settings: Settings) =>
  `${COOKIE}-${hashOf(linkBase(headers, settings)).slice(0, 8)}`

/** This server's cookie, and then the host's others, since it may have had another name before. */
function cookiesIn(headers: IncomingHttpHeaders, settings: Settings) {
  const own = cookieName(headers, settings)
  return Object.entries(fastifyCookie.parse(headers.cookie ?? ''))
    .flatMap(([name, token]) => (token && name.startsWith(COOKIE) ? { name, token } : []))
    .sort((one, other) => Number(other.name === own) - Number(one.name === own))
    .slice(0, MOST_COOKIES)
}

/** Who sent these headers: the bearer of the token, else of the cookie, else a spectator. */
export async function identify(
  { callerOf, settings }: Parts,
  headers: IncomingHttpHeaders,
  token: unknown = headers.authorization?.replace(/^Bearer +/i, ''),
): Promise<Caller | null> {
  if (token) {
    const player = typeof token === 'string' ? await callerOf(hashOf(token)) : null
    if (player) return player
    throw badToken()
  }
  const cookies = cookiesIn(headers, settings)
  if (cookies.length > 0 && isForeign(headers, settings)) throw foreignOrigin()
  const callers = await Promise.all(cookies.map((cookie) => callerOf(hashOf(cookie.token))))
  // A stale cookie is no error: its owner can still watch, and start afresh.
  return callers.find(Boolean) ?? null
}

/** The guest who sent these headers, if any. A token that has ended is nobody's. */
export async function guestIn(parts: Parts, headers: IncomingHttpHeaders) {
  const caller = await identify(parts, headers).catch((error) => {
    if (error instanceof Refusal && error.problem.code === 'auth.bad_token') return null
    throw error
  })
  return caller?.kind === 'guest' ? caller : null
}

export function required(player: Caller | null): Caller {
  if (player) return player
  throw new Refusal('auth.required', 'This needs a token. POST /api/guests gives one.')
}

/** Who a socket speaks for, as they are now. They may have changed their name or signed up since it connected. */
export async function speakerOf({ callerOf }: Pick<Parts, 'callerOf'>, { data }: ClientSocket) {
  const speaker = await callerOf(required(data.player).session)
  if (!speaker) throw badToken()
  return speaker
}

export async function isAdmin(db: Db, player: Caller | null) {
  if (player?.kind !== 'account' || player.byApiToken) return false
  return (await db.account.count({ where: { playerId: player.id, admin: true } })) > 0
}

/** Identifies a call's sender, and refuses one who is less than the call asks for. */
export async function authorise(
  parts: Parts & { db: Db },
  by: NonNullable<Call['by']>,
  headers: IncomingHttpHeaders,
) {
  const caller = await identify(parts, headers)
  if (by === 'anyone') return caller
  // So that a leaked API token cannot take the account with it.
  if (required(caller).byApiToken && by !== 'player') {
    throw new Refusal('auth.sign_in_required', 'An API token cannot do that. Sign in instead.')
  }
  if (by === 'admin' && !(await isAdmin(parts.db, caller))) {
    throw new Refusal('admin.required', 'Only an administrator can do that.')
  }
  return caller
}

/** A GET names no origin, but browsers send `Sec-Fetch-Site` only to HTTPS and to loopback. */
function cameOverHttps(headers: IncomingHttpHeaders, { PUBLIC_URL = '' }: Settings) {
  const { origin, host = '' } = headers
  const local = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)(:\d+)?$/.test(host)
  if (origin || local) return (origin ?? PUBLIC_URL).startsWith('https:')
  return 'sec-fetch-site' in headers || PUBLIC_URL === `https://${host}`
}

function setCookie(settings: Settings, reply: FastifyReply, token: string) {
  const { headers } = reply.request
  reply.setCookie(cookieName(headers, settings), token, {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    // Over plain HTTP a browser would drop a Secure cookie.
    secure: cameOverHttps(headers, settings),
    maxAge: COOKIE_SECONDS,
  })
}

/** Replaces every cookie that this server knows, or signing out would uncover an earlier player. */
export async function giveCookie(
  { settings, callerOf }: Parts,
  reply: FastifyReply,
  token: string,
) {
  for (const old of cookiesIn(reply.request.headers, settings)) {
    if (await callerOf(hashOf(old.token))) reply.clearCookie(old.name, { path: '/' })
  }
  setCookie(settings, reply, token)
}

/** Starts the cookie's days anew, if the caller came by one. */
export function renewCookie(settings: Settings, reply: FastifyReply, caller: Caller | null) {
  const cookies = cookiesIn(reply.request.headers, settings)
  const used = cookies.find(({ token }) => hashOf(token) === caller?.session)
  if (used) setCookie(settings, reply, used.token)
}

export const takeCookie = (settings: Settings, reply: FastifyReply) =>
  reply.clearCookie(cookieName(reply.request.headers, settings), { path: '/' })
