import { expect, test } from 'vitest'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'
import { appoint } from '../../features/admin/acts.ts'

const server = testServer()
const { account, friendly } = duelists(server)

async function foreignKeys(...targets) {
  const { rows } = await server.pool.query(
    `SELECT relname || '.' || attname AS key FROM pg_constraint
     JOIN pg_class ON pg_class.oid = conrelid
     JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY (conkey)
     WHERE contype = 'f' AND confrelid = ANY ($1::text[]::regclass[])`,
    [targets.map((target) => `"${target}"`)],
  )
  return rows.map(({ key }) => key).sort()
}

async function keysNaming({ id }) {
  const naming = []
  for (const key of await foreignKeys('Player')) {
    const [table, column] = key.split('.')
    const { rows } = await server.pool.query(`SELECT 1 FROM "${table}" WHERE "${column}" = $1`, [
      id,
    ])
    if (rows.length > 0) naming.push(key)
  }
  return naming
}

test('each foreign key to a player or an account has one feature that answers for it', async () => {
  const claimed = server.features.flatMap(({ players }) => players?.keys ?? [])
  expect(claimed.sort()).toEqual(await foreignKeys('Player', 'Account'))
})

const NEVER_A_GUEST = [
  'Account.playerId',
  'AdminAct.adminId',
  'Player.heirId',
  'Standing.playerId',
  'Tournament.organiserId',
]

/** A new foreign key to a player needs a line here, or in the list above. */
async function guestWithEverything() {
  const { db } = server
  const [guest, other] = [await server.guest(), await account()]
  await appoint(db, other.name, true)
  const room = `duel:${await friendly(guest, other)}`
  for (const each of [other, guest]) await each.send('say', { room, text: 'Hello' })
  await guest.post(`/api/lines/${(await guest.get(`/api/chat/${room}`)).lines[0].id}/report`)
  await other.http('PUT', `/api/admin/silences/${guest.id}`, { hours: 1 })
  const waiting = await other.post('/api/matches', { discipline: 'wizardly' })
  await db.match.update({ where: { id: waiting.id }, data: { invitedId: guest.id } })

  await guest.post('/api/tables', { name: 'Friday' })
  const closed = `/api/tables/${(await other.post('/api/tables', { name: 'Sunday' })).id}`
  await guest.post(`${closed}/join`)
  await other.post(`${closed}/dismiss`, { player: guest.id, bar: true })
  const table = `/api/tables/${(await other.post('/api/tables', { name: 'Monday' })).id}`
  const { characters } = await other.post(`${table}/add`, { name: 'Oriel' })
  await guest.post(`${table}/take`, { character: characters[0].id })
  await guest.post(`${table}/roll`, { dice: 'd20', hidden: true })

  const terms = { name: 'Cup', discipline: 'wizardly', format: 'knockout' }
  const { id } = await other.post('/api/tournaments', terms)
  await guest.post(`/api/tournaments/${id}/join`)
  await db.tournament.update({ where: { id }, data: { winnerId: guest.id } })

  await guest.post('/api/forge/craft', { level: 1, shares: { fire: 100 } })
  await guest.post('/api/puzzles/run-first/answers', { move: 'flick' })
  await guest.http('PUT', '/api/me/kits/incantation', {})
  await guest.post('/api/academy/lessons', { discipline: 'wizardly', lessons: [1] })
  await other.post(`/api/admin/reports/${guest.id}/name`, { name: 'Polite' })
  await other.http('PUT', `/api/me/blocks/${guest.id}`)
  await other.post('/api/reports', { player: guest.id })
  await guest.post('/api/reports', { player: other.id })
  await db.notice.create({
    data: { playerId: guest.id, subject: id, content: {}, at: new Date(), read: false },
  })
  return guest
}

test('a merge leaves no row with the guest, and gives each to the account', async () => {
  const [guest, ash] = [await guestWithEverything(), await account()]
  const held = await keysNaming(guest)
  expect([...held, ...NEVER_A_GUEST].sort()).toEqual(await foreignKeys('Player'))

  await guest.post('/api/sessions', { name: ash.name, password: PASSWORD, bringGuest: true })
  expect(await keysNaming(guest)).toEqual([])
  expect(await keysNaming(ash)).toEqual(expect.arrayContaining(held))
})
