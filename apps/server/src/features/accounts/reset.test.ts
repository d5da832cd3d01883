import { expect, test } from 'vitest'
import { wandplay } from '../../../test/command.ts'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { appoint } from '../admin/acts.ts'
import { issueResetLink } from './reset.ts'

const server = testServer()
const { account } = duelists(server)

const linkIn = (text) => new URL(/https?:\S+/.exec(text)[0])
const issue = async ({ name }) =>
  linkIn(await issueResetLink(server.db, name, server.url, server.time.now()))
const recover = (fields) =>
  server.caller().post('/api/recoveries', { ...fields, password: 'a new password' })
const follow = ({ hash }) => recover(Object.fromEntries(new URLSearchParams(hash.slice(1))))
const WRONG = { error: { code: 'auth.wrong_credentials' } }

test('a signed-in player replaces their recovery code, with their password', async () => {
  const ash = await account()
  const replace = (who, password) => who.post('/api/me/recovery-code', { password })
  expect(await replace(ash, 'a guess')).toMatchObject(WRONG)
  const program = server.caller(await ash.post('/api/me/tokens', { name: 'script' }))
  expect((await replace(program, PASSWORD)).error.code).toBe('auth.sign_in_required')
  const { recoveryCode } = await replace(ash, PASSWORD)
  expect(await recover({ name: ash.name, code: ash.recoveryCode })).toMatchObject(WRONG)
  expect(await recover({ name: ash.name, code: recoveryCode })).toMatchObject({ id: ash.id })
})

test('wandplay reset prints a logged link that works once, while the server runs', async () => {
  const [ash, admin] = [await account('Åsa O’Dara'), await account()]
  await appoint(server.db, admin.name, true)
  const env = { ...server.env, WANDPLAY_LOG: 'debug', PORT: new URL(server.url).port }
  const { stdout, stderr } = await wandplay(['reset', "åsa o'dara"], env).ended
  const link = linkIn(stdout)
  expect(link.origin + link.pathname + link.search).toBe(`${server.url}/recover`)

  const { acts } = await admin.get('/api/admin/acts')
  expect(acts[0]).toMatchObject({ act: 'reset', admin: null, subject: { id: ash.id } })
  const stored = await server.db.account.findUnique({ where: { playerId: ash.id } })
  const code = new URLSearchParams(link.hash.slice(1)).get('code')
  expect(JSON.stringify([acts, stored, stderr])).not.toContain(code.slice(0, 9))

  // On PostgreSQL the command goes by the real clock, and not the test's.
  const now = server.env.DATABASE_URL ? Date.now() : server.time.now()
  expect((stored.resetLapsesAt - now) / DAY_MS).toBeCloseTo(1)
  const data = { resetLapsesAt: new Date(server.time.now() + DAY_MS) }
  await server.db.account.update({ where: { playerId: ash.id }, data })

  expect((await ash.get('/api/me')).player.id).toBe(ash.id)
  const answers = await Promise.all([follow(link), follow(link)])
  expect(answers.map(({ id, error }) => id ?? error.code)).toEqual(
    expect.arrayContaining([ash.id, 'auth.wrong_credentials']),
  )
  expect((await ash.get('/api/me')).error.code).toBe('auth.bad_token')
})

test('a link opens its own account alone, and ends with a day, a newer link or a new password', async () => {
  const [ash, birch] = [await account(), await account()]
  const first = await issue(ash)
  const second = await issue(ash)
  expect(await follow(first)).toMatchObject(WRONG)
  const code = new URLSearchParams(second.hash.slice(1)).get('code')
  expect(await recover({ name: birch.name, code })).toMatchObject(WRONG)
  await ash.http('PUT', '/api/me/password', { current: PASSWORD, password: 'another password' })
  expect(await follow(second)).toMatchObject(WRONG)

  const [early, late] = [await issue(ash), await issue(birch)]
  await server.time.advance(DAY_MS - 1)
  expect(await follow(early)).toMatchObject({ id: ash.id })
  await server.time.advance(1)
  expect(await follow(late)).toMatchObject(WRONG)
})
