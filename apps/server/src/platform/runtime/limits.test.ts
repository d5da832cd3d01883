import { once } from 'node:events'
import { io } from 'socket.io-client'
import { expect, onTestFinished, test } from 'vitest'
import { testServer } from '../../../test/test-server.ts'
import { MATCHES_A_SOCKET } from '../../core/matches/audience.ts'
import { OPEN_MATCHES_PER_ADDRESS } from '../../features/challenges/address-limit.ts'
import { SOCKETS_PER_ADDRESS } from '../sockets/crowding.ts'
import { RATES } from './limits.ts'
import { MAX_NESTING } from './message.ts'

const WANDPLAY_METRICS_TOKEN = 'a-token-for-the-metrics'
const server = testServer({
  WANDPLAY_RATE_LIMITS: 'on',
  WANDPLAY_TRUST_PROXY: 'loopback',
  WANDPLAY_METRICS_TOKEN,
})
const untrusting = testServer({ WANDPLAY_RATE_LIMITS: 'on' })

// These addresses appear only in a header, as a proxy would report them.
const from = (address) => ({ 'x-forwarded-for': address })
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)))
const nested = (levels) => JSON.parse('['.repeat(levels) + ']'.repeat(levels))

test('a classroom of 40 behind one address plays', async () => {
  const duels = await times(20, () => server.duel())
  for (const { id, ash, birch } of duels) await Promise.all([ash.watch(id), birch.watch(id)])
  for (let round = 1; round <= 10; round++) {
    const acks = await Promise.all(duels.map(({ play }) => play(round, 'flick', 'parry')))
    expect(acks.flat().every(({ ok }) => ok)).toBe(true)
  }
})

test('an event that is too large or too deep is refused, and the socket lives on', async () => {
  const { id, ash } = await server.duel()
  expect((await ash.move(id, 1, 'x'.repeat(70_000))).error.code).toBe('request.too_large')
  expect((await ash.move(id, 1, nested(MAX_NESTING))).error.code).toBe('request.too_deep')
  const deep = `{"rules":${'['.repeat(30_000)}${']'.repeat(30_000)}}`
  expect((await ash.post('/api/matches', deep)).error.code).toBe('request.too_deep')
  expect(await ash.move(id, 1, 'flick')).toEqual({ ok: true })
})

test('a socket that floods is refused, and others are not', async () => {
  const flood = server.caller()
  const acks = await times(2 * RATES.messages.points + 1, () => flood.send('shout'))
  expect(acks.map(({ error }) => error)).toContainEqual(
    expect.objectContaining({ code: 'limit.rate', retryable: true }),
  )
  expect((await server.caller().send('shout')).error.code).toBe('request.not_found')
})

test('guests are counted by address, which a header gives only from a trusted proxy', async () => {
  const guest = async (on, address) =>
    (await on.caller().http('POST', '/api/guests', {}, from(address))).status
  const exhaust = (on, address) =>
    times(RATES.guests.points, () => on.limits.spend('guests', address))

  await exhaust(server, '192.0.2.1')
  expect(await guest(server, '192.0.2.1')).toBe(429)
  expect(await guest(server, '192.0.2.2, 192.0.2.1')).toBe(429)
  expect(await guest(server, '192.0.2.2')).toBe(200)
  await exhaust(untrusting, '127.0.0.1')
  expect(await guest(untrusting, '192.0.2.2')).toBe(429)
})

test('unfinished matches are limited by IPv6 network, and watched ones by socket', async () => {
  const host = await server.guest()
  const make = async (address) =>
    (await host.http('POST', '/api/matches', { discipline: 'wizardly' }, from(address))).body
  const ids = []
  while (ids.length < OPEN_MATCHES_PER_ADDRESS) ids.push((await make(`2001:db8::${ids.length}`)).id)
  expect((await make('2001:db8::ffff')).error.code).toBe('limit.matches')
  await host.resign(ids[0])
  ids.push((await make('2001:db8::ffff')).id)

  for (const id of ids.slice(0, MATCHES_A_SOCKET)) expect((await host.watch(id)).id).toBe(id)
  expect((await host.send('watch', { match: ids.at(-1) })).error.code).toBe('limit.watching')
})

test('an address with too many sockets is turned away until it closes one', async () => {
  const connect = () => {
    const options = { extraHeaders: from('192.0.2.3'), transports: ['websocket'], forceNew: true }
    const socket = io(server.url, options)
    onTestFinished(() => void socket.close())
    return socket
  }
  const sockets = await times(SOCKETS_PER_ADDRESS, connect)
  await expect.poll(() => sockets.every(({ connected }) => connected)).toBe(true)
  const late = connect()
  expect((await once(late, 'connect_error'))[0].data.code).toBe('limit.sockets')
  late.close()
  sockets[0].close()
  await expect.poll(() => server.io.engine.clientsCount).toBe(SOCKETS_PER_ADDRESS - 1)
  await once(connect(), 'connect')
})

test('a spectator who stops reading is dropped, and one who reads is not', async () => {
  const { id } = await server.duel()
  const [reader, sleeper] = [server.caller(), server.caller()]
  for (const spectator of [reader, sleeper]) await spectator.watch(id)
  const isConnected = ({ socket }) => server.io.sockets.sockets.has(socket.id)
  const { ws } = sleeper.socket.io.engine.transport
  ws.pause()
  onTestFinished(() => ws.terminate())

  reader.socket.offAny()
  for (let sent = 0; sent < 200 && isConnected(sleeper); sent++) {
    server.io.to(`gallery:${id}`).emit('filler', 'x'.repeat(500_000))
    await once(reader.socket, 'filler')
  }
  expect([isConnected(reader), isConnected(sleeper)]).toEqual([true, false])
})

test('metrics are off by default, and otherwise need their token', async () => {
  expect((await fetch(`${untrusting.url}/metrics`)).status).toBe(404)
  expect((await fetch(`${server.url}/metrics`)).status).toBe(401)
  const headers = { authorization: `Bearer ${WANDPLAY_METRICS_TOKEN}` }
  const text = await (await fetch(`${server.url}/metrics`, { headers })).text()
  expect(text).toMatch(/wandplay_socket_events_total\{event="move",outcome="ok"\} \d+/)
  expect(text).toMatch(/route="\/api\/matches\/:id\/seats"/)
})
