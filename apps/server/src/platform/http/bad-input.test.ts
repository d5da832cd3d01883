import { once } from 'node:events'
import fc from 'fast-check'
import { io } from 'socket.io-client'
import { expect, test } from 'vitest'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()
const wizardly = { discipline: 'wizardly' }

test.each([
  ['{"discipline":', /not valid JSON/],
  [[], /expected an object/],
  [{}, /discipline: missing/],
  [{ discipline: 'chess' }, /"chess" is not a discipline; use one of wizardly/],
  [{ ...wizardly, oponent: 'npc' }, /unknown field "oponent"/],
  [{ ...wizardly, opponent: 'dragon' }, /"dragon" is not a built-in opponent; use one of npc/],
  [{ ...wizardly, rules: { caldwin: true } }, /rules: unknown field "caldwin"/],
  [{ ...wizardly, duelists: [{ wand: 5 }, {}] }, /duelists\[0\].wand: .* from 0 to 4/],
  [{ ...wizardly, clock: 5 }, /clock: 5 is not a clock/],
])('the match request %j is refused with its cause, and makes nothing', async (request, cause) => {
  const guest = await server.guest()
  const { status, body } = await guest.http('POST', '/api/matches', request)
  expect(status).toBe(400)
  expect(body).toMatchObject({
    error: { code: 'request.invalid', message: expect.stringMatching(cause) },
  })
  expect((await guest.get('/api/lobby')).yours).toEqual([])
})

test.each([
  ['GET', '/api/matches/nothing', undefined, {}, 404, 'match.not_found'],
  ['GET', '/api/matches/nothing/record', undefined, {}, 404, 'match.not_found'],
  ['GET', '/api/matches/%00', undefined, {}, 400, 'request.invalid'],
  ['GET', '/api/matches/%E0%A4', undefined, {}, 400, 'request.invalid'],
  ['GET', '/api/spells', undefined, {}, 404, 'request.not_found'],
  ['GET', '/api/me', undefined, { authorization: 'Bearer stale' }, 401, 'auth.bad_token'],
  ['POST', '/api/matches', wizardly, {}, 401, 'auth.required'],
  ['POST', '/api/guests', '{}', { 'content-type': 'text/plain' }, 415, 'request.not_json'],
  ['POST', '/api/guests', { name: 'x'.repeat(70_000) }, {}, 413, 'request.too_large'],
  ['POST', '/api/guests', { name: 'Ash\u0000' }, {}, 400, 'request.invalid'],
  ['POST', '/api/guests', { name: '\u200b ' }, {}, 400, 'request.invalid'],
  ['POST', '/%61pi/guests', {}, { origin: 'http://elsewhere.test' }, 403, 'auth.foreign_origin'],
  ['POST', '/api/guests', {}, { origin: 'http://elsewhere.test' }, 403, 'auth.foreign_origin'],
])('%s %s gets a code (%#)', async (method, path, request, headers, status, code) => {
  expect(await server.caller().http(method, path, request, headers)).toMatchObject({
    status,
    body: { error: { code, message: expect.any(String) } },
  })
})

test('a call that needs no body may still name the JSON content type', async () => {
  const guest = await server.guest()
  const bare = (method, path) =>
    guest.http(method, path, '', { 'content-type': 'application/json' })
  expect((await bare('POST', '/api/matches')).body.error.message).toMatch(/discipline: missing/)
  expect((await bare('POST', '/api/guests')).status).toBe(200)
  expect((await bare('DELETE', '/api/sessions/current')).status).toBe(200)
  expect((await guest.get('/api/me')).error.code).toBe('auth.bad_token')
})

test('whatever a socket sends is refused, with or without a callback, and changes nothing', async () => {
  const { id, ash } = await server.duel()
  const before = await ash.view(id)
  const name = fc.constantFrom(
    'watch',
    'move',
    'answer',
    'resign',
    'emote',
    'error',
    '__proto__',
    7,
  )
  const payload = fc.oneof(
    fc.jsonValue(),
    fc.record({ match: fc.jsonValue() }),
    fc.record({ match: fc.constant(id), round: fc.constant(1), move: fc.jsonValue() }),
  )
  const refuses = fc.asyncProperty(name, payload, async (event, input) => {
    ash.socket.emit(event)
    ash.socket.emit(event, input)
    const { error } = await ash.send(event, input)
    expect(error.code).toMatch(/^(request|match|move)\./)
  })
  await fc.assert(refuses, { seed: 1, numRuns: 300 })
  expect(await ash.view(id)).toEqual(before)
})

test('a pair of moves from a Basic duelist is refused with its reason', async () => {
  const { id, ash } = await server.duel()
  const { error } = await ash.move(id, 1, ['feint', 'lunge'])
  expect(error).toMatchObject({
    code: 'move.invalid',
    message: expect.stringMatching(/only a Master/),
  })
})

test('a socket with an unknown token is told so', async () => {
  const [error] = await once(server.caller({ token: 'stale' }).socket, 'connect_error')
  expect(error.data.code).toBe('auth.bad_token')
})

test('the cookie works over plain HTTP, and only for this site’s pages', async () => {
  const { headers, body } = await server.caller().http('POST', '/api/guests', {})
  const setCookie = headers.get('set-cookie')
  expect(setCookie).toMatch(/HttpOnly; SameSite=Lax$/)
  expect(setCookie).not.toMatch(/Secure/)
  expect(headers.get('content-security-policy')).toBe("default-src 'none';frame-ancestors 'none'")
  const page = await fetch(server.url)
  expect(page.headers.get('content-security-policy')).toMatch(/script-src 'self'/)
  expect(page.headers.get('content-security-policy')).not.toMatch(/upgrade-insecure/)

  const cookie = setCookie.split(';')[0]
  const me = (origin) => server.caller().http('GET', '/api/me', undefined, { cookie, origin })
  expect((await me(server.url)).body.player.id).toBe(body.id)
  expect((await me('http://127.0.0.1:1')).status).toBe(403)

  const extraHeaders = { cookie, origin: 'http://127.0.0.1:1' }
  const socket = io(server.url, { extraHeaders, transports: ['websocket'], forceNew: true })
  const [error] = await once(socket, 'connect_error')
  socket.close()
  expect(error.data.code).toBe('auth.foreign_origin')
})
