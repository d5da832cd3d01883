import { describe, expect, test } from 'vitest'
import { gathering } from '../../../test/gathering.ts'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()
const WAND = { kind: 'wand', plus: 2 }

/** Ysolde has a personal wand, and the others have none. */
async function evening() {
  const night = await gathering(server)({ devices: { devices: [] }, wizardly: {} })
  const { gm, path, ysolde } = night
  const act = (name, body) => night.act(gm, name, body)
  const settle = (interlude, characters, input, discipline = 'devices') =>
    act('interlude', { discipline, interlude, characters, input })
  const sheetOf = async (id, discipline = 'devices', who = gm) =>
    (await who.get(path)).characters.find((each) => each.id === id).sheets[discipline].sheet
  const devicesOf = async (id) => (await sheetOf(id)).devices
  const lend = (to, hours = 48) => settle('lend', [ysolde, to], { hours })
  await act('edit', { character: ysolde, sheets: { devices: { devices: [WAND] } } })
  return { ...night, act, settle, sheetOf, devicesOf, lend }
}

describe('a lent device', () => {
  test('comes home when its borrower is removed, and is not copied with them', async () => {
    const { pat, act, lend, devicesOf, texts, ysolde, bram } = await evening()
    await lend(bram)
    const copy = (await act('copy', { character: bram, name: 'Bram 2' })).characters.at(-1)
    expect(copy.sheets.devices.sheet.devices).toEqual([])
    await act('remove', { character: bram })
    expect(await devicesOf(ysolde)).toMatchObject([{ ...WAND, bond: 'attuned', hours: 0 }])
    expect((await texts(pat)).at(-1)).toBe('The wand +2 comes back to Ysolde.')
  })

  test.each(['an interlude', 'an encounter'])(
    'outlasts its borrower’s death in %s',
    async (when) => {
      const { gm, act, settle, lend, devicesOf, ysolde, bram, hag } = await evening()
      await lend(bram)
      if (when === 'an interlude') await settle('die', [bram])
      else {
        const seats = [bram, hag].map((character, side) => ({ character, side }))
        const [{ id: match }] = (await act('encounter', { discipline: 'devices', seats }))
          .encounters
        const rulings = [{ type: 'adjust', seat: 0, key: 'left', value: 0 }, { type: 'conclude' }]
        for (const [after, ruling] of rulings.entries())
          await gm.send('rule', { match, after, ruling })
      }
      await settle('lend', [bram, ysolde])
      expect(await devicesOf(ysolde)).toMatchObject([{ bond: 'attuned' }])
    },
  )

  test('is still its owner’s one device, and they pay for it wherever it is destroyed', async () => {
    const { act, settle, lend, sheetOf, devicesOf, ysolde, bram } = await evening()
    await lend(bram, 0)
    expect((await settle('attune', [ysolde])).error.message).toMatch(/which Bram holds/)
    // As 0.1.0 let it come about.
    await act('edit', { character: ysolde, sheets: { devices: { hp: 50, devices: [{}] } } })
    expect((await act('remove', { character: bram })).error.message).toMatch(/cannot take back/)
    const { notes } = await settle('destroy', [bram])
    expect(notes[0].text).toBe('The wand +2 is destroyed, and Ysolde loses 5 HP for good.')
    expect([await sheetOf(ysolde), await devicesOf(bram)]).toMatchObject([
      { hp: 45, devices: [{}] },
      [],
    ])
  })

  test('knows its owner from a namesake, and is given another by typing over the name', async () => {
    const { sam, act, settle, lend, sheetOf, devicesOf, ysolde, bram, hag } = await evening()
    await lend(bram)
    await act('edit', { character: hag, name: 'Ysolde' })
    await settle('die', [hag])
    await act('edit', { character: ysolde, name: 'Isolde' })
    const sheet = await sheetOf(bram, 'devices', sam)
    expect(sheet.devices).toMatchObject([{ owner: 'Isolde', ownerId: ysolde }])
    const devices = [{ ...sheet.devices[0], owner: 'Ysolde' }]
    await act('edit', { character: bram, sheets: { devices: { ...sheet, devices } } })
    expect(await devicesOf(bram)).toMatchObject([{ ownerId: hag }])
  })

  test('that 0.1.0 stored by name is hidden, renamed and returned like any other', async () => {
    const { sam, act, settle, sheetOf, devicesOf, bram, hag } = await evening()
    const devices = [{ ...WAND, bond: 'loan', hours: 9, owner: 'The Hag' }]
    await server.db.character.update({
      where: { id: bram },
      data: { sheets: { devices: { devices } } },
    })
    expect(await devicesOf(bram)).toMatchObject(devices)
    expect(JSON.stringify(await sheetOf(bram, 'devices', sam))).not.toContain('Hag')
    await act('edit', { character: hag, name: 'The Dean' })
    await settle('lend', [bram, hag])
    expect(await devicesOf(hag)).toMatchObject([{ bond: 'attuned' }])
  })

  test('goes through a file by name, to the owner who comes with it', async () => {
    const { gm, path, act, lend, bram } = await evening()
    await lend(bram)
    const file = JSON.stringify(await gm.get(`${path}/characters`))
    expect(file).toContain('"owner":"Ysolde"')
    expect(file).not.toContain('ownerId')
    const [owner, borrower] = (await act('characters', { file })).characters.slice(3)
    expect(borrower.sheets.devices.sheet.devices).toMatchObject([{ ownerId: owner.id }])
  })

  test('is not doubled by a file, whether it is still lent or has gone home', async () => {
    const { gm, path, act, lend, devicesOf, ysolde, bram } = await evening()
    await lend(bram)
    const file = JSON.stringify(await gm.get(`${path}/characters?character=${bram}`))
    const imported = async () => (await act('characters', { file })).characters.at(-1).id
    const second = await imported()
    expect([await devicesOf(bram), await devicesOf(second)]).toMatchObject([[WAND], []])
    expect((await gm.get(path)).notes[0].text).toMatch(/without a borrowed device .*: Bram\.$/)
    await act('remove', { character: bram })
    expect([await devicesOf(ysolde), await devicesOf(await imported())]).toMatchObject([[WAND], []])
    // As when the two move to another table, one at a time.
    await act('edit', { character: ysolde, sheets: { devices: { devices: [] } } })
    expect(await devicesOf(await imported())).toMatchObject([{ ...WAND, ownerId: ysolde }])
  })

  test('finds its owner however the name was typed', async () => {
    const { act } = await evening()
    const devices = [{ bond: 'loan', owner: 'zoe\u0308\u00a0marsh' }]
    const drafts = [
      { name: 'Zoë Marsh', sheets: { devices: { devices: [] } } },
      { name: 'Wren', sheets: { devices: { devices } } },
    ]
    const { characters } = await act('characters', { file: JSON.stringify({ characters: drafts }) })
    expect(characters[4].sheets.devices.sheet.devices).toMatchObject([
      { owner: 'Zoë Marsh', ownerId: characters[3].id },
    ])
  })

  test('is the dueling wand of whoever it works for, until the loan is told to run out', async () => {
    const { pat, act, lend, sheetOf, texts, ysolde, bram } = await evening()
    const pluses = async () => [
      (await sheetOf(ysolde, 'wizardly')).wand,
      (await sheetOf(bram, 'wizardly')).wand,
    ]
    expect(await pluses()).toEqual([2, 0])
    await lend(bram, 8)
    expect(await pluses()).toEqual([0, 2])
    await act('time', { hours: 8 })
    expect(await pluses()).toEqual([0, 0])
    expect((await texts(pat)).at(-1)).toMatch(/^Bram’s loan of the wand \+2 runs out/)
  })
})

test('a formal duel is fought with the personal wand', async () => {
  const { pat, act, ysolde, bram } = await evening()
  const seats = [ysolde, bram].map((character, side) => ({ character, side }))
  const [{ id }] = (await act('encounter', { discipline: 'wizardly', seats })).encounters
  expect((await pat.view(id)).scene.duelists).toMatchObject([{ wand: 2 }, { wand: 0 }])
})

test('attuning and enchanting take their days, and a refusal takes none', async () => {
  const { gm, path, act, settle, ysolde, bram } = await evening()
  const days = async () => (await gm.get(path)).hours / 24
  expect((await settle('attune', [ysolde])).error.code).toBe('table.refused')
  await settle('attune', [ysolde], { bestowed: true })
  expect(await days()).toBe(0)
  const { notes } = await settle('attune', [bram], { plus: 2 })
  expect(notes.slice(0, 2).map(({ text }) => text)).toEqual([
    'Bram is attuned to a new wand +2, after 60 days of work.',
    'The party rests for 60 days.',
  ])
  await act('edit', { character: bram, sheets: { freeform: { components: 20 } } })
  await settle('enchantment', [bram], { item: 'Comb', grade: 'trinket' }, 'freeform')
  expect(await days()).toBe(63)
})

test('rests in a row add up, and a fight or a march starts the count again', async () => {
  const { act, sheetOf, fight, bram, hag } = await evening()
  await act('edit', { character: bram, sheets: { devices: { level: 9, wounds: 20 } } })
  const after = async (hours, resting = true) => {
    await act('time', { hours, resting })
    return (await sheetOf(bram)).wounds
  }
  expect([await after(4), await after(4), await after(4)]).toEqual([20, 11, 11])
  expect([await after(1, false), await after(4)]).toEqual([11, 11])
  await (await fight('devices', bram, hag)).end()
  expect([await after(4), await after(4)]).toEqual([11, 2])
})

test('an edit keeps a rest taken meanwhile, and is refused where both changed a field', async () => {
  const { act, sheetOf, bram } = await evening()
  await act('edit', { character: bram, sheets: { devices: { level: 9, wounds: 20 } } })
  const base = await sheetOf(bram)
  await act('time', { hours: 8 })
  const edit = (change) =>
    act('edit', {
      character: bram,
      base: { devices: base },
      sheets: { devices: { ...base, ...change } },
    })
  await edit({ ac: 1 })
  expect((await edit({ wounds: 3, toHit: 2 })).error).toMatchObject({
    code: 'character.changed',
    message: 'Bram has changed meanwhile, in devices.wounds.',
  })
  expect(await sheetOf(bram)).toEqual({ ...base, ac: 1, wounds: 11 })
})

test('one character is exported alone, and namesakes are refused, skipped or told of', async () => {
  const { gm, path, act, bram } = await evening()
  const { characters } = await gm.get(`${path}/characters?character=${bram}`)
  expect(characters).toMatchObject([{ name: 'Bram' }])
  const file = JSON.stringify({ characters: [...characters, { name: 'Wren' }] })
  const refused = await act('characters', { file, namesakes: 'refuse' })
  expect(refused.error.message).toBe('Already at this table: Bram.')
  const retyped = { file: '{"characters": [{"name": "BRAM"}]}', namesakes: 'refuse' }
  expect((await act('characters', retyped)).error.code).toBe('character.namesake')
  const skipped = await act('characters', { file, namesakes: 'skip' })
  expect(skipped.characters.slice(3)).toMatchObject([{ name: 'Wren' }])
  const { notes } = await act('characters', { file })
  expect(notes[0]).toMatchObject({ text: 'Imported beside a namesake: Bram, Wren.', private: true })
})

test.each(['wizardly', 'incantation'])('nobody has -45 of 5 HP in %s', async (discipline) => {
  const { act } = await evening()
  const draft = { name: 'Wren', sheets: { [discipline]: { hp: 5, damage: 50 } } }
  expect((await act('add', draft)).error.plain).toMatch(/damage cannot be more than the HP/)
  const { characters, notes } = await act('characters', {
    file: JSON.stringify({ characters: [draft] }),
  })
  expect(characters[3].sheets[discipline]).toMatchObject({ sheet: { damage: 5 }, dead: false })
  expect(notes[0].text).toMatch(/Imported with 0 HP.*Wren/)
})

test('the game master’s card has a wand’s hidden properties', async () => {
  const { act, bram } = await evening()
  const unique = { name: 'Kettle', properties: [{ property: 'keen' }] }
  const wands = [{ level: 1, shares: { fire: 100 }, unique }]
  const { characters } = await act('edit', { character: bram, sheets: { incantation: { wands } } })
  expect(characters[1].sheets.incantation.summary.at(-1)).toContain('secretly keen')
})
