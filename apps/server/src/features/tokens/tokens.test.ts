import { MAX_API_TOKENS } from '@wandplay/protocol'
import { expect, test } from 'vitest'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { race } from '../../../test/race.ts'
import { testServer } from '../../../test/test-server.ts'
import { SIGN_IN_CHECK_MS, TOKEN_CHECK_MS } from '../../core/players/revocation.ts'
import { hashOf } from '../../platform/runtime/ids.ts'
import { appoint } from '../admin/acts.ts'

const server = testServer()
const { account, friendly } = duelists(server)

const tokenOf = async (owner, name = 'Laptop') =>
  server.caller(await owner.post('/api/me/tokens', { name }))
const revoke = (owner, { id }) => owner.http('DELETE', `/api/me/tokens/${id}`)
const works = async (caller) => (await caller.http('GET', '/api/me')).status === 200
/** Ends it as a node that missed the message would find it. */
const endUnheard = ({ token }) => server.db.session.delete({ where: { tokenHash: hashOf(token) } })

test('a token plays as its account, is shown once, and is stored as a hash', async () => {
  const [ash, birch] = [await account(), await account()]
  const program = await tokenOf(ash, ' My <b>bot ')
  const id = await friendly(program, birch)
  expect(await program.move(id, 1, 'dodge')).toEqual({ ok: true })
  expect((await ash.view(id)).move).toBe('dodge')

  expect(await ash.get('/api/me/tokens')).toEqual({
    tokens: [{ id: program.id, name: 'My <b>bot', createdAt: program.createdAt }],
  })
  const kept = JSON.stringify([await server.db.session.findMany(), await ash.get('/api/me/data')])
  expect(kept).toContain(hashOf(program.token))
  expect(kept).not.toContain(program.token)
})

test('a revoked token stops at once, on its socket too, and no other does', async () => {
  const [ash, birch] = [await account(), await account()]
  const [old, other] = [await tokenOf(ash), await tokenOf(ash)]
  const id = await friendly(ash, birch)
  await Promise.all([old.watch(id), other.watch(id)])
  expect((await revoke(birch, old)).body.error.code).toBe('token.not_found')
  expect((await revoke(ash, old)).status).toBe(200)
  expect((await old.get('/api/me')).error.code).toBe('auth.bad_token')
  await expect.poll(() => old.socket.connected).toBe(false)
  expect(await other.move(id, 1, 'dodge')).toEqual({ ok: true })
})

test('a socket that was not hung up on can do nothing, and soon hears nothing', async () => {
  const [ash, birch] = [await account(), await account()]
  const [speaker, listener] = [await tokenOf(ash), await tokenOf(ash)]
  const id = await friendly(ash, birch)
  const callers = [speaker, listener, ash]
  await Promise.all(callers.map((each) => each.watch(id)))
  await Promise.all(callers.map(endUnheard))
  const connected = () => callers.map(({ socket }) => socket.connected)

  expect((await speaker.move(id, 1, 'dodge')).error.code).toBe('auth.bad_token')
  expect((await birch.view(id)).locked).toEqual([false, false])
  await expect.poll(connected).toEqual([false, true, true])
  await server.time.advance(TOKEN_CHECK_MS)
  await expect.poll(connected).toEqual([false, false, true])
  await server.time.advance(SIGN_IN_CHECK_MS)
  await expect.poll(connected).toEqual([false, false, false])
})

test('a socket whose token is revoked in mid-handshake is hung up on', async () => {
  const ash = await account()
  const program = await tokenOf(ash)
  server.io.use(async (socket, next) => {
    if (socket.handshake.auth.token === program.token) await revoke(ash, program)
    next()
  })
  const reason = await new Promise((resolve) => program.socket.once('disconnect', resolve))
  expect(reason).toBe('io server disconnect')
})

test('a token has no say over its account, nor an administrator’s powers', async () => {
  const [ash, birch] = [await account(), await account()]
  await appoint(server.db, ash.name, true)
  const program = await tokenOf(ash)
  for (const call of [
    ['POST', '/api/me/tokens', { name: 'More' }],
    ['GET', '/api/me/tokens'],
    ['DELETE', `/api/me/tokens/${program.id}`],
    ['POST', '/api/me/bot', {}],
    ['PUT', '/api/me/password', { current: PASSWORD, password: 'another one' }],
    ['DELETE', '/api/sessions'],
    ['GET', '/api/me/data'],
    ['DELETE', '/api/me', { password: PASSWORD }],
    ['GET', '/api/admin/acts'],
    ['POST', `/api/admin/players/${birch.name}/ban`, { banned: true }],
  ]) {
    const { body } = await program.http(...call)
    expect(body.error?.code, call[1]).toBe('auth.sign_in_required')
  }
  expect((await program.get('/api/me')).admin).toBe(false)
  const cup = { name: 'Cup', discipline: 'wizardly', format: 'swiss' }
  const { id } = await birch.post('/api/tournaments', cup)
  const { error } = await program.post(`/api/tournaments/${id}/cancel`)
  expect(error.code).toBe('tournament.not_organiser')
})

const newPassword = { current: PASSWORD, password: 'another one' }
test.each([
  ['a new password', (ash) => ash.http('PUT', '/api/me/password', newPassword)],
  ['signing out everywhere', (ash) => ash.http('DELETE', '/api/sessions')],
  ['deletion', (ash) => ash.http('DELETE', '/api/me', { password: PASSWORD })],
  [
    'a recovery',
    ({ name, recoveryCode: code }) =>
      server.caller().post('/api/recoveries', { name, code, password: 'another one' }),
  ],
  [
    'a ban',
    async ({ name }) => {
      const admin = await account()
      await appoint(server.db, admin.name, true)
      await admin.post(`/api/admin/players/${name}/ban`, { banned: true })
    },
  ],
])('%s revokes every token', async (_, act) => {
  const ash = await account()
  const program = await tokenOf(ash)
  expect(await works(program)).toBe(true)
  await act(ash)
  expect(await works(program)).toBe(false)
})

test('signing out of one device leaves them', async () => {
  const ash = await account()
  const program = await tokenOf(ash)
  await ash.http('DELETE', '/api/sessions/current')
  expect([await works(ash), await works(program)]).toEqual([false, true])
})

test('a token that is being made does not outlive signing out everywhere', async () => {
  const ash = await account()
  await race(server, 'Session', [() => tokenOf(ash), () => ash.http('DELETE', '/api/sessions')])
  expect(await server.db.session.count({ where: { playerId: ash.id } })).toBe(0)
})

test('tokens need an account and a name, and stop at the limit however fast they are asked for', async () => {
  const [ash, guest] = [await account(), await server.guest()]
  expect((await tokenOf(guest)).error.code).toBe('account.required')
  for (const name of ['  ', 'x'.repeat(41), 'a\u0000b', 7]) {
    expect((await tokenOf(ash, name)).error.message).toMatch(/^name: /)
  }
  const made = await Promise.all(Array.from({ length: MAX_API_TOKENS + 3 }, () => tokenOf(ash)))
  expect(made.flatMap(({ error }) => error?.code ?? [])).toEqual(Array(3).fill('limit.tokens'))
})
