import { type InboxLine, isUrgent, noticePath, noticeWords } from '@wandplay/protocol'
import { encrypt, getVapidHeaders } from 'web-push'
import type { Device, PushKey } from '../../generated/prisma/client.ts'
import { hashOf } from '../../platform/runtime/ids.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'

const URGENT_LIFE_MS = 60 * 60_000
const LIFE_MS = 7 * DAY_MS

/** When a notice is no longer worth waking a device for. It stays in the inbox. */
export const expiryOf = (line: InboxLine) =>
  Date.parse(line.at) + (isUrgent(line) ? URGENT_LIFE_MS : LIFE_MS)

/**
 * The request that pushes a notice (RFC 8030), encrypted for its device (8291) and signed (8292).
 * Names are short enough that its body is far under the 4096 bytes that every service must take.
 */
export function requestFor(line: InboxLine, device: Device, key: PushKey, now: number) {
  // A lock screen is no place for an administrator's reason.
  const [title, body] = noticeWords({ ...line, reason: undefined })
  const path = noticePath(line) ?? '/'
  const payload = JSON.stringify({ title, body, path })
  const { origin } = new URL(device.endpoint)
  const signed = getVapidHeaders(origin, device.site, key.publicKey, key.privateKey, 'aes128gcm')
  return {
    method: 'POST',
    headers: {
      authorization: signed.Authorization,
      'content-encoding': 'aes128gcm',
      'content-type': 'application/octet-stream',
      ttl: String(Math.ceil((expiryOf(line) - now) / 1000)),
      urgency: isUrgent(line) ? 'high' : 'normal',
      // The service keeps only the latest of a topic. It can read this, so it must not name the duel.
      topic: hashOf(device.auth + path).slice(0, 32),
    },
    body: new Uint8Array(encrypt(device.p256dh, device.auth, payload, 'aes128gcm').cipherText),
  }
}
