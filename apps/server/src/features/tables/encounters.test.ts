import { DISCIPLINES } from '@wandplay/rules'
import { chanceLook } from '@wandplay/rules/look'
import { verifyRecord } from '@wandplay/rules/proof'
import { runScript } from '@wandplay/rules/script'
import { expect, test } from 'vitest'
import { gathering } from '../../../test/gathering.ts'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()
const gather = gathering(server)

const SKIRMISHES = DISCIPLINES.filter(({ campaign }) => !campaign.formal).map(({ id }) => id)

/** Ysolde against the Hag, with Bram and a wolf yet to come. */
async function ambush(discipline = 'sculpt', sheet = {}) {
  const night = await gather({ [discipline]: sheet })
  const { gm, act, ysolde, hag } = night
  const draft = {
    name: 'Wolf',
    npc: true,
    guise: { figure: 'wolf' },
    sheets: { [discipline]: sheet },
  }
  const wolf = (await act(gm, 'add', draft)).characters.at(-1).id
  const seats = [
    { character: ysolde, side: 0 },
    { character: hag, side: 1 },
    { character: wolf, side: 1, reserve: true },
  ]
  const table = await act(gm, 'encounter', { discipline, seats, place: 'forest' })
  const match = table.encounters[0].id
  const bring = (...seats) => act(gm, 'reinforce', { match, seats })
  const rule = async (ruling) =>
    gm.send('rule', { match, after: (await gm.view(match)).table.rulings.length, ruling })
  return { ...night, table, wolf, match, bring, rule }
}

const STURDY = {
  sculpt: { hp: 60 },
  freeform: { health: 'superb' },
  incantation: { hp: 200 },
  devices: { hp: 200 },
}

test.each(SKIRMISHES)(
  'reinforcements in %s outlast a restart and a take-back, and leave their marks and a sound record',
  async (discipline) => {
    const night = await ambush(discipline, STURDY[discipline])
    const { gm, pat, sam, path, bram, wolf, match, bring, rule } = night
    async function move(who, seat) {
      const { round, choices, desk } = await who.view(match)
      const [first] = desk?.hands[seat].choices ?? choices
      expect(
        await who.send('move', { match, round, seat, move: first, entropy: `${seat}` }),
      ).toEqual({ ok: true })
    }
    await move(pat, 0)
    await move(gm, 1)
    await move(pat, 0)
    await sam.watch(match)
    const table = await bring(
      { character: bram, side: 0 },
      { character: wolf, side: 1, bot: 'master' },
    )
    expect(table.encounters[0].names).toEqual(['Ysolde', 'The Hag', 'Bram', 'Wolf'])
    expect(sam.events.findLast(({ name }) => name === 'view')).toMatchObject({ seat: 2 })
    expect((await night.inbox(sam)).length).toBe(1)

    server.matches.places.delete(match)
    expect(await sam.view(match)).toMatchObject({
      seat: 2,
      locked: [true, false, false, true],
      seats: [{}, {}, { character: 'Bram' }, { guise: { figure: 'wolf' } }],
      table: { place: 'forest', rulings: [{ text: 'Bram and Wolf join the fight.' }] },
    })
    await rule({ type: 'take-back' })
    expect((await sam.view(match)).scene.duelists).toHaveLength(4)
    for (const [seat, who] of [pat, gm, sam].entries()) await move(who, seat)

    const sheetOf = async () => (await gm.get(path)).characters.at(-1).sheets[discipline].sheet
    const before = await sheetOf()
    const [{ key, value, min, max }] = (await gm.view(match)).desk.dials[3]
    const changed = value > min + 1 ? value - 1 : Math.min(max, value + 1)
    expect(await rule({ type: 'adjust', seat: 3, key, value: changed })).toMatchObject({ ok: true })
    await rule({ type: 'conclude' })
    expect(await sheetOf()).not.toEqual(before)

    const [whole, partial] = await Promise.all(
      [gm, sam].map((who) => who.get(`/api/matches/${match}/record`)),
    )
    for (const record of [whole, partial]) {
      expect(verifyRecord(record)).toMatchObject({ finding: 'sound', record: { format: 2 } })
    }
    expect(partial.script.duelists[3]).toEqual({ name: 'Wolf' })
    expect(runScript(whole.script).run.rounds.map(({ comers }) => comers)).toEqual([[], [2, 3], []])
  },
)

test('one who comes before any round is played is in the record', async () => {
  const { gm, wolf, match, bring, rule } = await ambush('incantation')
  await bring({ character: wolf, side: 1 })
  await rule({ type: 'conclude' })
  expect(verifyRecord(await gm.get(`/api/matches/${match}/record`))).toMatchObject({
    finding: 'sound',
  })
})

test('a new foe reopens a decided encounter, and a new friend does not', async () => {
  const { gm, bram, wolf, match, bring, rule } = await ambush()
  await rule({ type: 'disqualify', seat: 1 })
  expect((await bring({ character: bram, side: 0 })).error.message).toMatch(/is decided/)
  await bring({ character: wolf, side: 1 })
  expect(await gm.view(match)).toMatchObject({ refereed: { decided: null }, awaited: [0, 2] })
})

test('only the game master brings anyone in, only once, and up to twelve', async () => {
  const { gm, pat, act, bram, wolf, match, bring, rule } = await ambush()
  const refusal = await act(pat, 'reinforce', { match, seats: [{ character: bram, side: 0 }] })
  expect(refusal.error.code).toBe('ruling.not_referee')
  const comers = [{ duelist: {}, player: gm.id, character: wolf }]
  expect((await rule({ type: 'reinforce', comers })).error).toBeDefined()

  const twice = await Promise.all([1, 2].map(() => bring({ character: wolf, side: 1 })))
  expect(twice.filter(({ error }) => error)).toHaveLength(1)
  expect((await act(gm, 'remove', { character: wolf })).error.code).toBe('table.busy')

  const pack = []
  for (let nth = 0; nth < 9; nth++) {
    const { characters } = await act(gm, 'copy', { character: wolf, name: `Wolf ${nth}` })
    pack.push({ character: characters.at(-1).id, side: 1 + nth })
  }
  await bring(...pack)
  expect((await bring({ character: bram, side: 0 })).error.message).toMatch(/at most 12 seats/)
  const { seats } = await pat.view(match)
  expect(seats.slice(2).map(({ guise }) => guise.figure)).toEqual(Array(10).fill('wolf'))
  await rule({ type: 'conclude' })
  expect((await bring({ character: bram, side: 0 })).error.code).toBe('match.over')
})

test('encounters are prepared by name, and go on without a character who is removed', async () => {
  const { gm, pat, id, path, act, ysolde, bram, hag } = await gather({ sculpt: {} })
  const seats = [ysolde, hag, bram].map((character, side) => ({ character, side, reserve: false }))
  const plan = { discipline: 'sculpt', seats, place: 'crypt', rules: { range: 'far' } }
  for (const name of ['The stair', 'The vault', 'The stair'])
    await act(gm, 'prepare', { name, ...plan })
  await act(gm, 'prepare', { ...plan, name: 'The ford', formerly: 'The stair' })
  for (const fault of [{ rules: { range: 'moon' } }, { seats: [{ ...seats[0], bot: 'nobody' }] }]) {
    expect((await act(gm, 'prepare', { ...plan, name: 'The vault', ...fault })).error).toBeDefined()
  }
  expect((await act(pat, 'discard', { name: 'The vault' })).error.code).toBe('ruling.not_referee')

  const { prepared } = await act(gm, 'remove', { character: hag })
  expect(prepared.map(({ name }) => name)).toEqual(['The ford', 'The vault'])
  const { name, ...ford } = prepared[0]
  expect(ford).toEqual({ ...plan, clock: 'none', seats: [seats[0], seats[2]] })
  const [{ id: match, names }] = (await act(gm, 'encounter', ford)).encounters
  expect(names).toEqual(['Ysolde', 'Bram'])
  expect((await act(gm, 'discard', { name })).prepared).toHaveLength(1)

  await gm.send('rule', { match, after: 0, ruling: { type: 'conclude' } })
  await gm.http('DELETE', path)
  expect((await server.db.table.findUnique({ where: { id } })).prepared).toEqual([])
})

test('a character is dressed by their player or the game master, and travels so in a file', async () => {
  const { gm, pat, sam, path, act, ysolde, hag } = await gather()
  const guise = { figure: 'thief', look: chanceLook('Ysolde’s own') }
  expect((await act(sam, 'dress', { character: ysolde, guise })).error.code).toBe(
    'character.not_yours',
  )
  expect((await act(pat, 'dress', { character: hag, guise })).error.code).toBe(
    'character.not_found',
  )
  await act(pat, 'dress', { character: ysolde, guise })
  const file = JSON.stringify(await gm.get(`${path}/characters`))
  const { characters } = await act(gm, 'characters', { file })
  const plain = { figure: 'wizard', look: null }
  expect(characters.slice(3).map((each) => each.guise)).toEqual([guise, plain, plain])
})
