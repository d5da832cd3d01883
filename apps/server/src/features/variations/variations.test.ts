import { verifyRecord } from '@wandplay/rules/proof'
import { runScript } from '@wandplay/rules/script'
import { expect, test } from 'vitest'
import { duelists } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()
const { account, friendly, profile } = duelists(server)

/** Not solved, so that the Archmage has nothing to wait for. */
const TERMS = { clock: 'none', rules: { caldwen: true } }

const playOn = (player, id, body) => player.post(`/api/matches/${id}/variations`, body)
const refusal = (code, words = '') => ({
  error: expect.objectContaining({ code, message: expect.stringContaining(words) }),
})

/** Birch is disarmed after round 2, with Ash two moves into a Scorpion. */
async function twoRounds() {
  const duel = await server.challenge(TERMS)
  await duel.play(1, 'feint', 'dodge')
  await duel.play(2, 'lunge', 'swish')
  return duel
}

test('a variation opens as the duel stood, and its record resolves and verifies', async () => {
  const { id, ash, birch } = await twoRounds()
  await ash.resign(id)
  const source = await birch.view(id)
  const made = await playOn(birch, id, { after: 2 })
  let view = await birch.view(made.id)
  expect(view).toMatchObject({ origin: 'variation', seat: 1, round: 1, listed: false })
  expect(view.seats[0].player.name).toBe('The Archmage')
  expect(view.scene).toEqual(source.scene)
  expect(view.scene.duelists).toMatchObject([{ stroke: ['feint', 'lunge'] }, { duty: 'recover' }])

  for (; !view.result; view = await birch.view(made.id))
    await birch.move(made.id, view.round, 'swish')
  expect(view.rounds[0].events[0].plays[1].fumble).toBe('recover')
  const record = await birch.get(`/api/matches/${made.id}/record`)
  expect(verifyRecord(record).finding).toBe('sound')
  expect(runScript(record.script).run.result).toEqual(view.result)

  const { rematch } = await birch.post(`/api/matches/${made.id}/rematch`)
  expect((await birch.view(rematch.match)).scene).toEqual(source.scene)
})

test('it tells nothing of the duel that it came from, nor of a move left locked there', async () => {
  const [plain, locked] = [await twoRounds(), await twoRounds()]
  await locked.ash.move(locked.id, 3, 'parry')
  const stranger = await server.guest()
  const records = []
  for (const { id, birch } of [plain, locked]) {
    await birch.resign(id)
    const made = await playOn(stranger, id, { after: 2, seat: 1 })
    await stranger.resign(made.id)
    const record = await stranger.get(`/api/matches/${made.id}/record`)
    const { seed, players } = await birch.get(`/api/matches/${id}/record`)
    const told = JSON.stringify([record, await stranger.view(made.id)])
    for (const secret of [id, seed, ...players]) expect(told).not.toContain(secret)
    records.push(record)
  }
  expect(records[1].script).toEqual(records[0].script)
})

test('a victory from a borrowed lead earns nothing', async () => {
  const [ash, birch, borrower] = [await account(), await account(), await account()]
  const id = await friendly(ash, birch, { ...TERMS, duelists: [{}, { damage: 29 }] })
  await Promise.all([ash.move(id, 1, 'dodge'), birch.move(id, 1, 'lunge')])
  await birch.resign(id)
  const standing = async () => [
    await profile(borrower),
    await borrower.get(`/api/players/${borrower.name}/duels`),
    await borrower.get('/api/academy'),
    await borrower.get('/api/forge'),
  ]
  const before = await standing()
  // Birch must defend, and Flick beats every defence.
  const made = await playOn(borrower, id, { after: 1 })
  await borrower.move(made.id, 1, 'flick')
  await expect.poll(() => borrower.view(made.id)).toMatchObject({ result: { winner: 0 } })
  expect(await standing()).toEqual(before)
  expect(await playOn(borrower, made.id, { after: 1 })).toEqual(
    refusal('match.no_variation', 'decided'),
  )
})

test('a duel that is still being played has none, by any way in', async () => {
  const { id, ash } = await twoRounds()
  for (const asker of [ash, await server.guest()]) {
    expect(await playOn(asker, id, { after: 1 })).toEqual(refusal('match.not_over'))
  }
  const duelists = [{ carries: { prestige: 3 } }, {}]
  const hosted = await ash.post('/api/matches', {
    discipline: 'wizardly',
    opponent: 'npc',
    duelists,
  })
  expect(hosted).toEqual(refusal('request.invalid', 'position'))
})

test('a round or a seat that the duel never had is refused, and so is another discipline', async () => {
  const { id, ash } = await twoRounds()
  await ash.resign(id)
  expect(await playOn(ash, id, { after: 3 })).toEqual(refusal('request.invalid', '2 rounds'))
  expect(await playOn(ash, id, { after: 0, seat: 2 })).toEqual(refusal('request.invalid', 'seat 2'))
  const other = await ash.post('/api/matches', { discipline: 'sculpt', opponent: 'npc' })
  await ash.resign(other.id)
  expect(await playOn(ash, other.id, { after: 0 })).toEqual(refusal('match.no_variation'))
})
