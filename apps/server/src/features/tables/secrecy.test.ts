import { DISCIPLINES } from '@wandplay/rules'
import { beforeAll, expect, test } from 'vitest'
import { gathering } from '../../../test/gathering.ts'
import { testServer } from '../../../test/test-server.ts'

// Each case plays twin evenings, alike but for what the game master hides, and compares every byte
// that the players and a visitor get.

const server = testServer()
const gather = gathering(server)

beforeAll(async () => {
  await server.db.$executeRaw`CREATE FUNCTION fix_seed() RETURNS trigger LANGUAGE plpgsql
    AS $$BEGIN NEW.seed = 'twin'; RETURN NEW; END$$`
  await server.db.$executeRaw`CREATE TRIGGER fix_seed BEFORE INSERT ON "Match"
    FOR EACH ROW EXECUTE FUNCTION fix_seed()`
})

const RANDOM = ['look', 'salts', 'seals', 'seal', 'signature']

/** These say only that something should be read again, or who is looking. */
const HINTS = ['table', 'notices', 'turn', 'watchers']

/** Plays one twin. `look` has everyone read all that they can. */
async function evening(play, twin) {
  const night = await gather()
  const { gm, pat, sam, id, path, ysolde, bram } = night
  const others = [pat, sam, server.caller()]
  const known = [id, gm.id, pat.id, sam.id, ysolde, bram]
  const seen = []

  async function look(...paths) {
    for (const each of others) {
      for (const where of [path, `${path}/story`, ...paths]) seen.push(await each.get(where))
    }
  }
  async function act(name, body) {
    const table = await night.act(gm, name, body)
    expect(table.error).toBeUndefined()
    return table
  }
  const settle = (discipline, interlude, characters, input) =>
    act('interlude', { discipline, interlude, characters, input })

  async function fight(discipline, cast, moves = [], rules = {}, reserve = []) {
    const seats = [...cast.map((character, side) => ({ character, side })), ...reserve]
    const [{ id: match }] = (await act('encounter', { discipline, seats, rules })).encounters
    // So that it is read back, with the seed that the database gave it.
    server.matches.places.delete(match)
    known.push(match)
    seen.push(await pat.watch(match))
    await look(`/api/matches/${match}`)
    for (const [seat, move] of moves.entries()) {
      const ack = await [pat, gm][seat].send('move', { match, round: 1, seat, move, entropy: 'x' })
      expect(ack).toEqual({ ok: true })
    }
    const view = await pat.view(match)
    await look(`/api/matches/${match}`)
    await gm.send('rule', { match, after: 0, ruling: { type: 'conclude' } })
    await look(`/api/matches/${match}`, `/api/matches/${match}/record`)
    return view
  }

  await play({ ...night, act, settle, look, fight }, twin)
  await look()
  for (const each of [pat, sam]) {
    const { tables, stories } = await each.get('/api/me/data')
    await each.send('time', {})
    const events = each.events.filter(({ name }) => !HINTS.includes(name))
    seen.push({ tables, stories, events })
  }
  // The story's numbers run on from table to table. An NPC's id is not blanked.
  const blank = (key, value) =>
    RANDOM.includes(key) || (key === 'id' && typeof value === 'number') ? '(random)' : value
  const text = JSON.stringify(seen, blank)
  return JSON.parse(
    known.reduce((sofar, each, order) => sofar.replaceAll(each, `(${order})`), text),
  )
}

const expectTwinsAlike = async (play) =>
  expect(await evening(play, 1)).toEqual(await evening(play, 0))

const wand = { kind: 'wand', plus: 2 }

test('who lent a wand, and whether they have died, changes no byte that players get', () =>
  expectTwinsAlike(async ({ gm, act, settle, look, fight, ysolde, bram, hag, texts }, twin) => {
    const name = ['Mother Sallow', 'The Drowned Dean'][twin]
    await act('edit', { character: hag, name, sheets: { devices: { devices: [wand] } } })
    await act('edit', { character: ysolde, sheets: { devices: { devices: [] } } })
    await settle('devices', 'lend', [hag, ysolde], { hours: 8 })
    expect((await fight('devices', [ysolde, bram])).secret.sheet.devices).toMatchObject([wand])
    await act('time', { hours: 8 })
    await look()

    if (twin) await settle('devices', 'die', [hag])
    else await act('edit', { character: ysolde, sheets: { devices: { devices: [] } } })
    expect(/owner dead/.test(await texts(gm))).toBe(twin === 1)
  }))

test('nor does anything that NPCs do between encounters, however long it takes', () =>
  expectTwinsAlike(async ({ act, settle, hag }, twin) => {
    if (twin === 0) return
    const sheets = { devices: { devices: [] }, freeform: { components: 999 } }
    await act('edit', { character: hag, sheets })
    const imp = (await act('copy', { character: hag, name: 'Imp' })).characters.at(-1).id
    await settle('devices', 'attune', [hag], wand)
    await settle('devices', 'lend', [hag, imp], { hours: 8 })
    await settle('freeform', 'enchantment', [hag], { item: 'Cursed comb' })
    await act('remove', { character: imp })
    await act('characters', { file: '{"characters": [{"name": "The Hag", "npc": true}]}' })
    await act('write', { kind: 'note', text: 'She is the dean.' })
    await act('roll', { dice: 'd20', hidden: true })
  }))

test('nor does a wand’s hidden property, or a veiled foe’s kind', () =>
  expectTwinsAlike(async ({ act, settle, fight, ysolde, bram, hag }, twin) => {
    const foe = [{ kind: 'zombie' }, { kind: 'ghost', humanoid: false, amityMagic: 0 }][twin]
    await act('edit', { character: hag, sheets: { incantation: foe } })
    const wands = [{ level: 1, shares: { electricity: 100 } }]
    await act('edit', { character: ysolde, sheets: { incantation: { wands } } })
    const unique = { name: 'Kettle', properties: [{ property: ['keen', 'vampiric'][twin] }] }
    await settle('incantation', 'find', [bram], { wand: { ...wands[0], unique } })
    const moves = [{ words: 'Ecsectus Diminius' }, { wait: true }]
    expect(
      (await fight('incantation', [ysolde, hag], moves, { backfire: 0 })).secret.memories,
    ).toHaveLength(1)
  }))

test('nor does a prepared encounter, or a reserve that never comes', () =>
  expectTwinsAlike(async ({ act, fight, ysolde, bram, hag }, twin) => {
    const reserve = twin ? [{ character: hag, side: 1, reserve: true }] : []
    if (twin) {
      await act('dress', { character: hag, guise: { figure: 'dragon' } })
      await act('prepare', {
        name: 'Her lair',
        discipline: 'sculpt',
        place: 'cavern',
        seats: reserve,
      })
    }
    await fight('sculpt', [ysolde, bram], [], {}, reserve)
  }))

const NUMBERS = {
  wizardly: { hp: 77, wand: 3 },
  devices: { level: 20, hp: 77, ac: -3, nature: 'lich', padlocks: 9 },
  freeform: { magic: 'poor', willpower: 'superb', fudgePoints: 9 },
  incantation: { level: 9, hp: 77, immunities: ['fire'] },
  sculpt: { hp: 7, str: 4, armor: 0, gifted: 1 },
}

test.each(DISCIPLINES.map(({ id }) => id))('nor does an NPC’s sheet in %s', (discipline) =>
  expectTwinsAlike(async ({ act, fight, ysolde, hag }, twin) => {
    await act('edit', { character: hag, sheets: { [discipline]: twin ? NUMBERS[discipline] : {} } })
    await fight(discipline, [ysolde, hag])
  }),
)

test('the twins do differ in what the players may know', async () => {
  const differing = expectTwinsAlike(({ act, bram }, twin) =>
    act('edit', { character: bram, sheets: { wizardly: { hp: 20 + twin } } }),
  )
  await expect(differing).rejects.toThrow('deeply equal')
})
