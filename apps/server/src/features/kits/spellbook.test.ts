import { verifyRecord } from '@wandplay/rules/proof'
import { expect, test } from 'vitest'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()
const { account, friendly } = duelists(server)

const BOOK = '/api/me/kits/freeform'
const HAIL = { name: 'Hailstone', words: 'Winter, fall!', effect: 'wound', strength: 3 }
const SECRET = { name: 'Last Resort', effect: 'summon' }
const keep = (player, ...spells) => player.http('PUT', BOOK, { kit: { spells } })

test('a record shows the composed spell that was cast, and nothing else of the spellbook', async () => {
  const [ash, birch] = [await account(), await account()]
  await keep(ash, HAIL, SECRET)
  const id = await friendly(ash, birch, { discipline: 'freeform', rules: { roundLimit: 1 } })
  await ash.move(id, 1, { compose: HAIL })
  await birch.move(id, 1, 'brace')

  const record = await birch.get(`/api/matches/${id}/record`)
  expect(verifyRecord(record)).toMatchObject({ finding: 'sound' })
  expect(record.rounds[0].moves[0]).toEqual({ compose: HAIL })
  expect(JSON.stringify([record, await birch.view(id)])).not.toContain(SECRET.name)
})

test('a guest’s spells join those of the account that they sign in to', async () => {
  const [guest, ash] = [await server.guest(), await account()]
  await keep(ash, HAIL)
  await keep(guest, SECRET, { ...HAIL, reach: 'one' })
  await guest.post('/api/sessions', { name: ash.name, password: PASSWORD, bringGuest: true })
  expect((await ash.get(BOOK)).kit.spells).toMatchObject([HAIL, SECRET])
})

test('two spellbooks that do not fit in one stop the merge, and lose nothing', async () => {
  const [guest, ash] = [await server.guest(), await account()]
  await keep(ash, ...Array.from({ length: 12 }, (_, index) => ({ ...HAIL, name: `Hail ${index}` })))
  await keep(guest, SECRET)
  const request = { name: ash.name, password: PASSWORD, bringGuest: true }
  expect((await guest.post('/api/sessions', request)).error.message).toMatch(/holds 12 spells/)
  expect((await guest.get(BOOK)).kit.spells).toMatchObject([SECRET])
})
