// What follows a commit is made to fail, which leaves the database as a crash at that moment would.
import { expect, onTestFinished, test } from 'vitest'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'
import { JOB_LEASE_MS } from './outbox.ts'

const server = testServer()
const { account, friendly } = duelists(server)

async function administrator() {
  const admin = await account()
  await server.db.account.update({ where: { playerId: admin.id }, data: { admin: true } })
  return admin
}

const ban = (admin, { name }, banned = true) =>
  admin.post(`/api/admin/players/${encodeURIComponent(name)}/ban`, { banned })

test('a ban or a new password is never stored with the old sessions left alive', async () => {
  const [admin, ash] = [await administrator(), await account()]
  const elsewhere = { name: ash.name, password: PASSWORD }
  await server.caller().post('/api/sessions', elsewhere)
  const before = await server.db.account.findUnique({ where: { playerId: ash.id } })
  await server.pool.query(`CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN RAISE disk_full; END';
    CREATE TRIGGER fail BEFORE DELETE ON "Session" EXECUTE FUNCTION fail()`)
  onTestFinished(() => server.pool.query('DROP FUNCTION fail CASCADE'))

  const password = 'another horse'
  const answers = [
    await ban(admin, ash),
    (await ash.http('PUT', '/api/me/password', { current: PASSWORD, password })).body,
    await ash.post('/api/recoveries', { name: ash.name, code: ash.recoveryCode, password }),
    (await ash.http('DELETE', '/api/me', { password: PASSWORD })).body,
  ]
  expect(answers.map(({ error }) => error.code)).toEqual(Array(4).fill('server.unavailable'))
  expect(await server.db.account.findUnique({ where: { playerId: ash.id } })).toEqual(before)
})

test('a banned player’s duels are resigned at the next start, unless the ban was lifted', async () => {
  const [admin, ash, birch] = [await administrator(), await account(), await account()]
  const ids = [await friendly(admin, ash), await friendly(admin, birch)]
  await server.whileWritesFail(() => Promise.all([ban(admin, ash), ban(admin, birch)]))
  await ban(admin, birch, false)
  await server.restart()
  expect((await admin.view(ids[0])).result).toEqual({ winner: 0, by: 'resignation' })
  expect((await admin.view(ids[1])).result).toBeNull()
  expect(await server.db.job.count()).toBe(0)
})

test('a dismissed player loses their seat as soon as that can be stored', async () => {
  const [gm, player] = [await server.guest(), await server.guest()]
  const { id } = await gm.post('/api/tables', { name: 'Thursday' })
  const act = (who, name, body) => who.post(`/api/tables/${id}/${name}`, body)
  await act(gm, 'add', { name: 'Ysolde' })
  const { characters } = await act(gm, 'add', { name: 'Rival' })
  await act(player, 'take', { character: characters[0].id })
  const seats = characters.map((character, side) => ({ character: character.id, side }))
  const [{ id: match }] = (await act(gm, 'encounter', { discipline: 'wizardly', seats })).encounters

  await server.whileWritesFail(async () => {
    await act(gm, 'dismiss', { player: player.id })
    await server.time.advance(JOB_LEASE_MS)
  })
  expect((await player.view(match)).seat).toBe(0)
  await server.time.advance(JOB_LEASE_MS)
  expect((await player.view(match)).seat).toBeNull()
  expect((await player.move(match, 1, 'flick')).error.code).toBe('match.not_seated')
})
