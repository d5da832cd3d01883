import { verifyRecord } from '@wandplay/rules/proof'
import { BREAK_MS } from '@wandplay/rules/tournament'
import { wizardly } from '@wandplay/rules/wizardly'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { duelOf, entrants } from '../../../test/entrants.ts'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()
const { account, signedUp } = entrants(server)
const { pair, begin, profile } = duelists(server)
const OK = { ok: true }
const CALLED_OFF = { winner: null, by: 'abort' }

/** Adds an entry that the rules cannot read, which the next move runs into. */
async function spoil(matchId, player) {
  const position = await server.db.entry.count({ where: { matchId } })
  const input = { type: 'answer', answer: 'to no question' }
  await server.db.entry.create({ data: { matchId, position, round: 1, at: new Date(), input } })
  const { round, choices } = await player.view(matchId)
  if (choices) await player.move(matchId, round, choices[0])
  expect((await player.view(matchId)).error.code).toBe('match.set_aside')
}

async function spoiltEncounter() {
  const [gm, player] = [await account(), await server.guest()]
  const { id } = await gm.post('/api/tables', { name: 'Thursday' })
  const act = (who, name, body) => who.post(`/api/tables/${id}/${name}`, body)
  await act(gm, 'add', { name: 'Ysolde', sheets: { wizardly: { hp: 20, damage: 5 } } })
  const { characters } = await act(gm, 'add', { name: 'Rival' })
  await act(player, 'take', { character: characters[0].id })
  const seats = characters.map((character, side) => ({ character: character.id, side }))
  const { encounters } = await act(gm, 'encounter', { discipline: 'wizardly', seats })
  await spoil(encounters[0].id, player)
  return { gm, player, act, match: encounters[0].id }
}

describe('a match that was set aside', () => {
  test('is called off by a duelist and not by a stranger, with its log kept', async () => {
    const [ash, birch] = [await account(), await account()]
    const id = await begin(await pair(ash, birch), ash, birch)
    await spoil(id, ash)
    const logged = await server.db.entry.count({ where: { matchId: id } })
    expect((await (await server.guest()).resign(id)).error.code).toBe('match.set_aside')

    expect(await Promise.all([birch.resign(id), ash.resign(id)])).toEqual([OK, OK])
    expect(await ash.view(id)).toMatchObject({ result: CALLED_OFF, stakes: { rated: false } })
    expect(await server.db.entry.count({ where: { matchId: id } })).toBe(logged + 1)
    expect(verifyRecord(await ash.get(`/api/matches/${id}/record`)).finding).toBe('sound')
    expect(await profile(birch)).toMatchObject({ defeats: 0 })
  })

  test('is called off even if its set-up cannot be read', async () => {
    const { id, ash } = await server.duel()
    await spoil(id, ash)
    await server.db.match.update({ where: { id }, data: { setup: { duelists: [null, null] } } })
    expect(await ash.resign(id)).toEqual(OK)
    expect((await ash.get('/api/turns')).duels).toEqual([])
  })

  test('frees its table when the game master ends it, and wounds nobody', async () => {
    const { gm, player, act, match } = await spoiltEncounter()
    expect((await player.resign(match)).error.code).toBe('match.set_aside')
    expect(await gm.send('rule', { match, after: 0, ruling: { type: 'conclude' } })).toEqual(OK)
    const table = await act(gm, 'customs', { peeks: true })
    expect(table.encounters[0].result).toEqual(CALLED_OFF)
    expect(table.characters[0].sheets.wizardly.sheet).toMatchObject({ hp: 20, damage: 5 })
  })

  test('does not keep its game master from deleting their account', async () => {
    const { gm } = await spoiltEncounter()
    expect((await gm.http('DELETE', '/api/me', { password: PASSWORD })).body).toEqual(OK)
  })

  test('lets its tournament go on once the organiser has called it off', async () => {
    const { organiser, guests, act, after } = await signedUp(2)
    await act(organiser, 'start')
    const id = duelOf(await after(BREAK_MS))
    await spoil(id, guests[0])
    expect(await organiser.resign(id)).toEqual(OK)
    expect((await after(BREAK_MS)).status).toBe('over')
  })
})

describe('an error that nobody foresaw', () => {
  const fault = { code: 'server.fault', message: expect.any(String) }

  test('is a 500, not to be retried, if it is in the program', async () => {
    const broken = vi.spyOn(wizardly, 'sides').mockImplementation(() => null.length)
    onTestFinished(() => broken.mockRestore())
    const guest = await server.guest()
    const { status, body } = await guest.http('POST', '/api/matches', { discipline: 'wizardly' })
    expect([status, body.error]).toEqual([500, fault])
  })

  test.each([
    ['a full disk', 'disk_full', { code: 'server.unavailable', retryable: true }],
    ['a deadlock', 'deadlock_detected', { code: 'server.unavailable', retryable: true }],
    ['a column that is not there', 'undefined_column', fault],
  ])('from the database is told by its cause: %s', async (_, condition, expected) => {
    const guest = await server.guest()
    await server.pool.query(`CREATE OR REPLACE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql
      AS 'BEGIN RAISE ${condition}; END';
      CREATE TRIGGER fail BEFORE INSERT ON "Table" EXECUTE FUNCTION fail();
      CREATE TRIGGER fail BEFORE INSERT ON "Match" EXECUTE FUNCTION fail()`)
    onTestFinished(() => server.pool.query('DROP FUNCTION fail CASCADE'))
    // One goes through Prisma, and the other straight to the pool.
    const errors = [
      (await guest.post('/api/tables', { name: 'Friday' })).error,
      (await guest.post('/api/matches', { discipline: 'wizardly' })).error,
    ]
    expect(errors).toEqual(Array(2).fill({ ...expected, message: expect.any(String) }))
  })
})
