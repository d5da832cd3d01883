import { createPublicKey, verify } from 'node:crypto'
import { afterAll, afterEach, describe, expect, test } from 'vitest'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { pushService } from '../../../test/push-service.ts'
import { testServer } from '../../../test/test-server.ts'
import { readSettings } from '../../platform/runtime/settings.ts'
import { appoint } from '../admin/acts.ts'
import { ANSWER_MS, RETRY_MS } from './courier.ts'
import { MAX_DEVICES } from './devices.ts'
import { PUSH_MS } from './index.ts'
import { isPushService } from './services.ts'

const service = await pushService()
afterAll(service.close)
const server = testServer({ WANDPLAY_PUSH_HOSTS: service.origin })
const { account } = duelists(server)
afterEach(() => server.db.device.deleteMany())

const subscribe = (player, subscription) => player.http('PUT', '/api/push', subscription)
const answering = (status, headers) => (response) => response.writeHead(status, headers).end()
const queued = () => server.db.push.count()
const settled = () => expect.poll(queued).toBe(0)

/** A host with a device, whose challenge has just been taken. */
async function awaited({ answer, clock = 'days1', host, friend = 'Birch' } = {}) {
  const ash = host ?? (await server.guest('Ash'))
  const birch = await server.guest(friend)
  const device = service.device(answer)
  expect((await subscribe(ash, device.subscription)).status).toBe(200)
  const { id } = await ash.post('/api/matches', { discipline: 'wizardly', clock })
  await birch.post(`/api/matches/${id}/seats`)
  return { id, ash, birch, device }
}

async function arrives(device, count, ms = PUSH_MS) {
  await server.time.advance(ms)
  await expect.poll(() => device.got.length).toBe(count)
}

describe('a push', () => {
  test('is encrypted for its device, signed by the server’s lasting key, and sent once', async () => {
    const { key } = await server.caller().get('/api/push')
    const { id, device } = await awaited({ clock: 'standard' })
    await server.restart()
    await arrives(device, 1)
    const [{ headers, size, ...message }] = device.got
    expect(message).toEqual({ title: 'Birch took your challenge', path: `/duel/${id}` })
    expect(headers).toMatchObject({ ttl: '3599', urgency: 'high', 'content-encoding': 'aes128gcm' })
    expect(headers.topic).toMatch(/^[\w-]{32}$/)
    expect(JSON.stringify(headers)).not.toContain(id)

    const [, signed, signature, signer] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(headers.authorization)
    expect(signer).toBe(key)
    const point = Buffer.from(key, 'base64url')
    const [x, y] = [1, 33].map((at) => point.subarray(at, at + 32).toString('base64url'))
    const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } })
    const by = { key: publicKey, dsaEncoding: 'ieee-p1363' }
    expect(verify('sha256', Buffer.from(signed), by, Buffer.from(signature, 'base64url'))).toBe(
      true,
    )
    const claims = JSON.parse(Buffer.from(signed.split('.')[1], 'base64url'))
    expect(claims).toMatchObject({ aud: service.origin, sub: server.url.replace('http', 'https') })
    expect(claims.exp * 1000 - Date.now()).toBeLessThan(24 * 60 * 60_000)

    await settled()
    await arrives(device, 1, RETRY_MS)
  })

  test('holds no move and no reason, and fits in 4096 bytes with the longest names', async () => {
    const admin = await account()
    await appoint(server.db, admin.name, true)
    const { id, ash, birch, device } = await awaited({ friend: '龘'.repeat(24) })
    await birch.move(id, 1, 'lunge')
    await admin.post(`/api/admin/reports/${ash.id}/name`, { name: 'Rowan', reason: 'Rude' })
    await arrives(device, 2)
    expect(device.got.map(({ title, body }) => [title, body]).sort()).toEqual([
      ['An administrator renamed you Rowan', undefined],
      [`Your move against ${birch.name}`, 'Round 1'],
    ])
    expect(Math.max(...device.got.map(({ size }) => size))).toBeLessThan(4096)
  })

  test('is dropped for one who has come to the duel, or has read it', async () => {
    const [looking, reading] = [await awaited(), await awaited()]
    await looking.ash.watch(looking.id)
    const { notices } = await reading.ash.get('/api/notices')
    await reading.ash.post(`/api/notices/${notices[0].id}/read`)
    await server.time.advance(PUSH_MS)
    await settled()
    expect([looking.device.got, reading.device.got]).toEqual([[], []])
  })
})

describe('a push service', () => {
  test.each([404, 410])('that answers %i has its device forgotten', async (status) => {
    const { device } = await awaited({ answer: answering(status) })
    await arrives(device, 1)
    await expect.poll(() => server.db.device.count()).toBe(0)
  })

  test.each([
    ['seconds', () => '300'],
    ['a date', () => new Date(server.time.now() + 300_000).toUTCString()],
  ])('that answers 429 with %s is left alone until then', async (_, retryAfter) => {
    const answer = (response) => response.writeHead(429, { 'retry-after': retryAfter() }).end()
    const { id, birch, device } = await awaited({ answer })
    await arrives(device, 1)
    await expect.poll(() => server.db.device.count({ where: { quietUntil: null } })).toBe(0)
    device.answer = answering(201)
    await birch.move(id, 1, 'flick')
    await server.time.advance(298_000)
    expect(await server.db.push.findMany({ orderBy: { tries: 'asc' } })).toMatchObject([
      { tries: 0 },
      { tries: 1 },
    ])
    await arrives(device, 2, 2000)
    await settled()
    expect(device.got[1]).toMatchObject({ body: 'Round 1' })
    expect(device.got[1].headers.topic).toBe(device.got[0].headers.topic)
  })

  test('that fails is tried again, with what is left of the notice’s life, and then no more', async () => {
    const { device } = await awaited({ answer: answering(503) })
    await arrives(device, 1)
    await expect.poll(() => server.db.device.count({ where: { quietUntil: null } })).toBe(0)
    await arrives(device, 2, RETRY_MS)
    expect(device.got[0].headers.ttl - device.got[1].headers.ttl).toBe(RETRY_MS / 1000)
    await server.db.notice.updateMany({
      data: { at: new Date(server.time.now() - 7 * 86_400_000) },
    })
    await server.time.advance(10 * RETRY_MS)
    await settled()
    expect(device.got).toHaveLength(2)
  })

  test('that refuses a push, or redirects it, does not get it again', async () => {
    const target = service.device()
    const refusing = await awaited({ answer: answering(413) })
    const location = target.subscription.endpoint
    const redirecting = await awaited({ answer: answering(307, { location }) })
    target.open = () => ({})
    await arrives(redirecting.device, 1)
    await settled()
    expect([refusing.device.got.length, target.got.length]).toEqual([1, 0])
  })

  test('that hangs holds up no move, other push or stop', async () => {
    const hung = await awaited({ answer: () => {} })
    await arrives(hung.device, 1)
    const other = await awaited()
    expect(await other.birch.move(other.id, 1, 'flick')).toEqual({ ok: true })
    await arrives(other.device, 1)
    await server.time.advance(ANSWER_MS)
    await arrives(hung.device, 2, RETRY_MS)
    await server.restart()
    expect(await queued()).toBe(1)
  })
})

describe('a subscription', () => {
  test('ends when it is stopped, and with its sign-in', async () => {
    const admin = await account()
    await appoint(server.db, admin.name, true)
    const endings = [
      (player) => player.http('DELETE', '/api/push'),
      (player) => player.http('DELETE', '/api/sessions/current'),
      (player) => player.http('DELETE', '/api/me', { password: PASSWORD }),
      ({ name }) => admin.post(`/api/admin/players/${name}/ban`, { banned: true }),
    ]
    for (const end of endings) {
      const player = await account()
      await subscribe(player, service.device().subscription)
      expect(await server.db.device.count()).toBe(1)
      await end(player)
      expect(await server.db.device.count()).toBe(0)
    }
  })

  test('belongs to the last sign-in that asked, which has one, and a player only so many', async () => {
    const [ash, birch] = [await account(), await account()]
    const [old, { subscription }] = [service.device(), service.device()]
    await subscribe(ash, subscription)
    await subscribe(birch, old.subscription)
    await subscribe(birch, subscription)
    expect(await server.db.device.findMany({ include: { session: true } })).toMatchObject([
      { endpoint: subscription.endpoint, session: { playerId: birch.id } },
    ])
    for (let made = 0; made < MAX_DEVICES; made++) {
      const again = await ash.post('/api/sessions', { name: birch.name, password: PASSWORD })
      await subscribe(server.caller(again), service.device().subscription)
    }
    expect(await server.db.device.count()).toBe(MAX_DEVICES)
  })

  test('is refused for a host that is not allowed, and for keys that are not keys', async () => {
    const ash = await server.guest()
    const { endpoint, keys } = service.device().subscription
    const unlisted = await pushService()
    unlisted.close()
    expect((await subscribe(ash, unlisted.device().subscription)).body.error.code).toBe(
      'push.unknown_service',
    )
    const offTheCurve = Buffer.alloc(65, 4).toString('base64url')
    for (const bad of [{ p256dh: offTheCurve }, { auth: 'short' }]) {
      expect((await subscribe(ash, { endpoint, keys: { ...keys, ...bad } })).status).toBe(400)
    }
    expect(await server.db.device.count()).toBe(0)
  })
})

test.each([
  ['https://fcm.googleapis.com/fcm/send/a', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
  ['https://web.push.apple.com/a', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=a', true],
  ['https://push.club.example/a', true],
  ['http://push.club.example/a', false],
  ['http://fcm.googleapis.com/a', false],
  ['https://fcm.googleapis.com:8443/a', false],
  ['https://fcm.googleapis.com.example/a', false],
  ['https://fcm.googleapis.com@other.example/a', false],
  ['https://name@fcm.googleapis.com/a', false],
  ['https://notpush.apple.com/a', false],
])('%s is a push service: %s', (endpoint, expected) => {
  const settings = readSettings({ WANDPLAY_PUSH_HOSTS: ' Push.Club.example, ' })
  expect(isPushService(new URL(endpoint), settings)).toBe(expected)
})
