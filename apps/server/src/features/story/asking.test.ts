import { describe, expect, test } from 'vitest'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { gathering } from '../../../test/gathering.ts'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()
const { account } = duelists(server)

const unique = { name: 'Kettle', properties: [{ property: 'vampiric' }] }
const SHEETS = {
  incantation: { damage: 10, wands: [{ level: 3, shares: { theft: 100 }, unique }] },
  devices: { hp: 20, wounds: 10, spells: [{ name: 'Mend', effect: 'heal', dice: 2, uses: 2 }] },
}

async function gather() {
  const table = await gathering(server)(SHEETS)
  const { gm, pat, path, act, ysolde } = table
  const pick = { discipline: 'incantation', spell: { words: 'Fabricus' }, intent: 'Open the crypt' }
  const put = async (who, { id }, part, body) =>
    (await who.http('PUT', `${path}/story/${id}/${part}`, body)).body
  const sheetOf = async (id, discipline = 'incantation', who = gm) =>
    (await who.get(path)).characters.find((each) => each.id === id).sheets[discipline].sheet
  return {
    ...table,
    sheetOf,
    cast: (who = pat, change = {}) => act(who, 'cast', { character: ysolde, ...pick, ...change }),
    async propose(change, more = {}) {
      const sheet = { ...(await sheetOf(ysolde, 'incantation', pat)), ...change }
      return act(pat, 'propose', { character: ysolde, discipline: 'incantation', sheet, ...more })
    },
    rule: (entry, ruling, who = gm) => put(who, entry, 'ruling', { ruling }),
    tell: (entry, text, who = gm) => put(who, entry, 'outcome', { text }),
    withdraw: async ({ id }, who = pat) => (await who.http('DELETE', `${path}/story/${id}`)).body,
  }
}

describe('a spell', () => {
  test('waits for a game master who is away, is paid for once, and then has its outcome', async () => {
    const { gm, pat, sam, id, act, ysolde, story, texts, inbox, cast, rule, tell, sheetOf } =
      await gather()
    const [spell, again] = await Promise.all([cast(pat, { key: 'a' }), cast(pat, { key: 'a' })])
    expect([spell, again]).toMatchObject([
      { status: 'waiting', rulings: [], advice: null },
      { id: spell.id },
    ])
    expect((await cast()).error.message).toMatch(/waiting for the game master already/)
    expect(await inbox(gm)).toMatchObject([{ kind: 'asked', story: id }])
    await act(sam, 'roll', { dice: 'd1' })
    await server.time.advance(1000)

    expect((await story(gm)).waiting).toMatchObject([
      { rulings: expect.arrayContaining(['Disallow']) },
    ])
    expect((await rule(spell, 'Backfire', pat)).error.code).toBe('ruling.not_referee')
    expect((await rule(spell, 'Perhaps')).error.code).toBe('request.invalid')
    expect((await tell(spell, 'Too soon')).error.code).toBe('request.invalid')
    const ruled = await Promise.all([rule(spell, 'Backfire'), rule(spell, 'backfire')])
    expect(ruled).toMatchObject([{ status: 'settled' }, { status: 'settled' }])
    expect((await rule(spell, 'Disallow')).error.code).toBe('story.settled')
    expect((await sheetOf(ysolde)).damage).toBe(13)
    expect(await inbox(pat)).toMatchObject([{ kind: 'answered' }])

    expect((await tell(spell, 'It opens', pat)).error.code).toBe('ruling.not_referee')
    await tell(spell, 'The lock laughs.')
    expect(await texts(sam)).toEqual([
      'Sam rolls d1: 1.',
      'Ysolde says “Fabricus”, holding the level 3 Kettle. “Open the crypt” It backfires, since the game master calls it, and Ysolde takes 3 damage. The lock laughs.',
    ])
    expect([...pat.received, ...sam.received].join()).not.toMatch(/vampiric/)
  })

  test('costs nothing if it is disallowed or withdrawn, and lapses with its character', async () => {
    const { gm, sam, act, ysolde, story, cast, rule, withdraw, sheetOf } = await gather()
    const disallowed = await rule(await cast(), 'Disallow')
    expect((await withdraw(disallowed)).error.code).toBe('story.settled')
    const withdrawn = await cast()
    expect((await withdraw(withdrawn, sam)).error.code).toBe('request.invalid')
    await withdraw(withdrawn)
    expect((await rule(withdrawn, 'Backfire')).error.code).toBe('story.no_entry')
    expect((await sheetOf(ysolde)).damage).toBe(10)

    const orphan = await cast()
    await act(gm, 'remove', { character: ysolde })
    expect((await rule(orphan, 'Backfire')).error.code).toBe('story.settled')
    expect(await story(sam)).toMatchObject({
      waiting: [],
      entries: [{ status: 'refused' }, { status: 'lapsed' }],
    })
  })

  test('is cast only from one’s own sheet, and not from inside a fight', async () => {
    const { pat, sam, ysolde, hag, cast, rule, fight } = await gather()
    expect((await cast(sam)).error.code).toBe('character.not_yours')
    expect((await cast(pat, { character: hag })).error.code).toBe('character.not_found')
    expect((await cast(pat, { on: hag })).error.code).toBe('character.not_found')
    expect((await cast(pat, { discipline: 'freeform', spell: {} })).error.message).toMatch(
      /no sheet/,
    )
    expect((await cast(pat, { spell: {} })).error.message).toMatch(/^spell\.words/)
    const spell = await cast()
    const { end } = await fight('incantation', ysolde, hag)
    expect((await rule(spell, 'Backfire')).error.code).toBe('table.busy')
    await end()
    expect((await rule(spell, 'Backfire')).status).toBe('settled')
  })

  test('that heals is written to its patient’s sheet', async () => {
    const { gm, pat, act, ysolde, bram, cast, rule, sheetOf } = await gather()
    const mend = () => cast(pat, { discipline: 'devices', spell: { spell: 'Mend' }, on: bram })
    const { faces, told } = await rule(await mend(), 'Allow')
    const gain = Math.min(10, faces[0].value + faces[1].value)
    expect(told).toContain(`Bram regains ${gain} HP.`)
    expect((await sheetOf(bram, 'devices')).wounds).toBe(10 - gain)
    expect(await sheetOf(ysolde, 'devices')).toMatchObject({ wounds: 10, spells: [{ spent: 1 }] })
    const late = await mend()
    await act(gm, 'remove', { character: bram })
    expect((await rule(late, 'Allow')).error.message).toMatch(/no longer at the table/)
  })

  test('breaks the party’s rest, unless an NPC casts it', async () => {
    const { gm, act, ysolde, hag, cast, rule, sheetOf } = await gather()
    async function woundsAfterNightWith(character) {
      await act(gm, 'time', { hours: 4 })
      await rule(await cast(gm, { character }), 'Backfire')
      await act(gm, 'time', { hours: 4 })
      return (await sheetOf(ysolde, 'devices')).wounds
    }
    expect(await woundsAfterNightWith(ysolde)).toBe(10)
    await act(gm, 'time', { hours: 1, resting: false })
    expect(await woundsAfterNightWith(hag)).toBeLessThan(10)
  })

  test('by or on an NPC reaches no player, and one kept quiet reaches no other', async () => {
    const { gm, pat, sam, act, ysolde, hag, texts, story, cast, rule, tell } = await gather()
    const read = () =>
      Promise.all([pat, sam].flatMap((each) => [story(each), each.get('/api/me/data')]))
    for (const change of [{ character: hag }, { on: hag }]) {
      const spell = await cast(gm, change)
      await read()
      await tell(await rule(spell, 'Backfire'), 'She cackles')
    }
    await rule(await cast(pat, { hidden: true, intent: 'Rob Bram' }), 'Disallow')
    const overtaken = await cast()
    await act(gm, 'edit', { character: ysolde, npc: true })
    await rule(overtaken, 'Backfire')
    await read()
    expect(
      [await texts(gm), await texts(pat), await texts(sam)].map(({ length }) => length),
    ).toEqual([4, 1, 0])
    expect([...pat.received, ...sam.received].join()).not.toMatch(/\bHag\b|cackles|backfires/)
    expect(sam.received.join()).not.toMatch(/Rob Bram/)
  })
})

describe('a proposal', () => {
  test('is between its player and the game master, and keeps the sheet’s secrets and later wounds', async () => {
    const { gm, pat, sam, act, ysolde, story, propose, rule, sheetOf } = await gather()
    const [wand] = (await sheetOf(ysolde, 'incantation', pat)).wands
    const proposal = await propose(
      { hp: 99, wands: [{ ...wand, level: 4 }] },
      { reason: 'I levelled' },
    )
    expect(proposal.changes).toEqual([
      expect.stringMatching(/from 90 to 99/),
      expect.stringMatching(/from 3 to 4/),
    ])
    expect(await story(sam)).toMatchObject({ entries: [], waiting: [] })
    await act(gm, 'time', { hours: 8 })
    expect((await rule(proposal, 'Accept')).status).toBe('settled')
    expect(await sheetOf(ysolde)).toMatchObject({
      hp: 99,
      damage: 0,
      wands: [{ level: 4, unique }],
    })
    await pat.get('/api/me/data')
    expect(pat.received.join()).not.toMatch(/vampiric/)
  })

  test('that is empty, unsound or overtaken changes nothing', async () => {
    const { gm, pat, act, ysolde, propose, rule, sheetOf } = await gather()
    expect((await propose({})).error.message).toMatch(/Nothing/)
    expect((await propose({ hp: -1 })).error.code).toBe('request.invalid')
    expect((await propose({}, { sheet: undefined })).error.code).toBe('request.invalid')
    const base = await sheetOf(ysolde, 'incantation', pat)
    const proposal = await propose({ damage: 4 })
    await act(gm, 'time', { hours: 8 })
    expect((await rule(proposal, 'Accept')).error.message).toMatch(/changed since/)
    expect((await rule(proposal, 'Decline')).status).toBe('refused')
    expect((await propose({ damage: 4 }, { base })).error.code).toBe('character.changed')
    expect((await sheetOf(ysolde)).damage).toBe(0)
  })
})

test('what waits follows a guest to their account, and ends with it, but a spell once cast stays', async () => {
  const { gm, pat, story, cast, propose, rule } = await gather()
  await rule(await cast(), 'Backfire')
  await cast()
  await propose({ hp: 99 })
  const ash = await account()
  await pat.post('/api/sessions', { name: ash.name, password: PASSWORD, bringGuest: true })
  expect((await story(ash)).waiting).toMatchObject([
    { author: { id: ash.id } },
    { reader: { id: ash.id } },
  ])
  await ash.http('DELETE', '/api/me', { password: PASSWORD })
  expect(await story(gm)).toMatchObject({ waiting: [], entries: [{ author: { kind: 'deleted' } }] })
})
