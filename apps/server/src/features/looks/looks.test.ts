import { readFileSync } from 'node:fs'
import { BOTS } from '@wandplay/bots'
import { chanceLook } from '@wandplay/rules/look'
import { expect, test } from 'vitest'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'
import { appoint } from '../admin/acts.ts'

const server = testServer()
const { account, beat } = duelists(server)
const [LOOK, OTHER] = [chanceLook('one'), chanceLook('other')]

const choose = (caller, look) => caller.http('PUT', '/api/me/look', look)
const me = async (caller) => (await caller.get('/api/me')).player
const signIn = (guest, { name }) =>
  guest.post('/api/sessions', { name, password: PASSWORD, bringGuest: true })

test('a look shows in new duels, in one under way and in one that is over', async () => {
  const { id, ash, birch } = await server.duel({ clock: 'none' })
  const looksIn = async (match) => (await birch.view(match)).seats.map(({ player }) => player?.look)
  expect(await looksIn(id)).toEqual([null, null])

  expect((await choose(ash, LOOK)).body).toMatchObject({ id: ash.id, look: LOOK })
  expect(await looksIn(id)).toEqual([LOOK, null])
  const next = await ash.post('/api/matches', { discipline: 'sculpt' })
  await choose(birch, OTHER)
  await birch.post(`/api/matches/${next.id}/seats`)
  expect(await looksIn(next.id)).toEqual([LOOK, OTHER])

  await ash.resign(id)
  await choose(ash, OTHER)
  expect(await looksIn(id)).toEqual([OTHER, OTHER])
})

test('a built-in opponent sits down in its own look, which its row holds too', async () => {
  const { look } = BOTS.find(({ id, discipline }) => id === 'npc' && discipline === 'devices')
  const ash = await server.guest()
  const { id } = await ash.post('/api/matches', { discipline: 'devices', opponent: 'npc' })
  expect((await ash.view(id)).seats[1].player.look).toEqual(look)
  expect((await ash.get('/api/turns')).duels[0].seats[1].player.look).toEqual(look)
})

test('a part that does not exist is refused by name, and the look stays', async () => {
  const ash = await server.guest()
  await choose(ash, { ...LOOK, hat: ' Toadstool' })
  const refusal = async (look) => (await choose(ash, look)).body.error.message
  expect(await refusal({ ...LOOK, hat: 'fez' })).toContain('"fez" is not a choice of hat')
  expect(await refusal({ ...LOOK, wand: undefined })).toContain('wand')
  expect(await refusal({ ...LOOK, ornaments: ['master'] })).toContain('unknown field')
  expect(await me(ash)).toMatchObject({ look: { ...LOOK, hat: 'toadstool' }, ornaments: [] })
})

test('a guest brings their look to a new account, and to an old one that has chosen none', async () => {
  const [first, second, third] = [await server.guest(), await server.guest(), await server.guest()]
  await choose(first, LOOK)
  const signUp = { name: 'Dressed', password: PASSWORD }
  expect((await first.post('/api/accounts', signUp)).look).toEqual(LOOK)
  expect((await first.get('/api/players/Dressed')).look).toEqual(LOOK)

  await choose(second, OTHER)
  await signIn(second, signUp)
  expect((await me(first)).look).toEqual(LOOK)

  const plain = await account()
  await choose(third, OTHER)
  await signIn(third, plain)
  expect((await me(plain)).look).toEqual(OTHER)
})

test('a look is in the export, and goes with the account', async () => {
  const [ash, birch] = [await account(), await account()]
  await choose(ash, LOOK)
  await server.db.player.update({ where: { id: ash.id }, data: { ornaments: ['master'] } })
  const { id } = await ash.post('/api/matches', { discipline: 'wizardly' })
  await birch.post(`/api/matches/${id}/seats`)
  expect((await ash.get('/api/me/data')).player.look).toEqual(LOOK)

  await ash.http('DELETE', '/api/me', { password: PASSWORD })
  await expect
    .poll(async () => (await birch.view(id)).seats[0].player)
    .toMatchObject({ kind: 'deleted', look: null, ornaments: [] })
})

test('a diploma is worn for as long as it is held', async () => {
  const [admin, ash] = [await account(), await account()]
  await appoint(server.db, admin.name, true)
  const wornWith = async (rank) => {
    await admin.post(`/api/admin/players/${ash.name}/diploma`, { rank })
    return (await me(ash)).ornaments
  }
  expect(await wornWith('master')).toEqual(['master'])
  expect(await wornWith('expert')).toEqual(['expert'])
  expect(await wornWith(null)).toEqual([])
})

test('an upgrade gives each account the highest rank that it had held', async () => {
  const [ash, birch, cedar] = [await account(), await account(), await account()]
  await beat(ash, birch)
  const { db, pool } = server
  await db.rating.updateMany({ where: { playerId: ash.id }, data: { highestRank: 'master' } })
  const graduates = { playerId: { in: [ash.id, cedar.id] } }
  await db.account.updateMany({ where: graduates, data: { diploma: 'skilled' } })

  const file = new URL('../../../../../prisma/migrations/0020_looks/migration.sql', import.meta.url)
  await pool.query(readFileSync(file, 'utf8').replace(/^ALTER .*/, ''))
  const worn = await Promise.all(
    [ash, birch, cedar].map(async (each) => (await me(each)).ornaments),
  )
  expect(worn).toEqual([['master'], [], ['skilled']])
})
