import type { PushRequest } from '@wandplay/protocol'
import { encrypt } from 'web-push'
import type { Needs } from '../../core/core.ts'
import type { Caller } from '../../platform/http/caller.ts'
import { invalid, Refusal } from '../../platform/runtime/refusal.ts'
import { isPushService } from './services.ts'

export const MAX_DEVICES = 10

function assertUsable({ p256dh, auth }: PushRequest['keys']) {
  try {
    encrypt(p256dh, auth, '', 'aes128gcm')
  } catch {
    throw invalid('Those are not the keys of a push subscription.')
  }
}

/** A sign-in has one device, and a device one sign-in: the latest to ask. */
export async function enrol(
  { db, settings, time }: Needs<'db' | 'settings' | 'time'>,
  { id: playerId, session: tokenHash }: Caller,
  request: PushRequest,
  linkBase: string,
) {
  const url = new URL(request.endpoint)
  if (!isPushService(url, settings)) {
    const message = `This server does not send to ${url.host}. Its owner can add that to WANDPLAY_PUSH_HOSTS.`
    throw new Refusal('push.unknown_service', message)
  }
  assertUsable(request.keys)
  const endpoint = url.href
  const site = linkBase.replace(/^http:/, 'https:')
  const device = { ...request.keys, tokenHash, site, seenAt: new Date(time.now()) }
  await db.device.upsert({ where: { endpoint }, create: { endpoint, ...device }, update: device })

  const others = await db.device.findMany({
    where: { session: { playerId }, endpoint: { not: endpoint } },
    orderBy: { seenAt: 'desc' },
  })
  const kept = others.filter((other) => other.tokenHash !== tokenHash).slice(0, MAX_DEVICES - 1)
  const dropped = others.flatMap((other) => (kept.includes(other) ? [] : other.endpoint))
  if (dropped.length > 0) await db.device.deleteMany({ where: { endpoint: { in: dropped } } })
}
