import { expect, test } from 'vitest'
import * as z from 'zod'
import { campaign } from './campaign.ts'
import { hit, spar, thrown, wandOf } from './fixtures/spar.ts'
import { hpLeft } from './sheet.ts'

const sheetOf = (sheet = {}) => campaign.sheet.parse({ hp: 100, ...sheet })
const spite = wandOf({ fire: 100 }, 2, {
  unique: { name: 'Old Spite', properties: [{ property: 'keen' }] },
})

function settle(id, sheets, input, { inTown = true, dice = [] } = {}) {
  const { input: schema, settle } = campaign.interludes[id]
  return settle(sheets, schema.parse(input), { inTown, roll: thrown(dice), names: ['Ash', 'Bo'] })
}

test('sheets read back as themselves, and every field of every form has a title', () => {
  for (const sheet of [campaign.sheet.parse({}), ...Object.values(campaign.readyMade)]) {
    expect(campaign.sheet.parse(sheet)).toEqual(sheet)
  }
  const untitled = (node) =>
    Object.entries(node.items?.properties ?? node.properties ?? {}).flatMap(([key, field]) =>
      field.title ? untitled(field) : [key],
    )
  for (const schema of [
    campaign.sheet,
    ...Object.values(campaign.interludes).map((i) => i.input),
  ]) {
    const form = z.toJSONSchema(schema, { io: 'input' })
    expect(Object.keys(form.properties).length).toBeGreaterThan(0)
    expect(untitled(form)).toEqual([])
  }
})

test('wounds and a wand’s own charges outlast a duel, and the duel’s ration does not', () => {
  const wands = [wandOf({ electricity: 100 }, 8, { charges: 4 }), wandOf({ air: 100 })]
  const duel = spar([{ wands, sacrifice: 10 }, {}], { charges: 2 })
  duel.play(['Ecsectus Diminius', 'Diminius'], hit())
  const after = campaign.sheetAfter(duel.state, 0)
  const spent = [{ ...wands[0], spent: 1 }, wands[1]]
  expect(after).toEqual(sheetOf({ wands: spent, sacrifice: 10, damage: 1 }))
  const later = (inTown) => campaign.passTime(after, { hours: 1, resting: false, inTown }).wands
  expect([later(false), later(true)]).toEqual([spent, wands])
})

test('what crafting costs is not healed in town, by rest or by a wand', () => {
  const design = { level: 4, shares: { blood: 100 } }
  const [crafter] = settle('craft', [sheetOf({ damage: 5 })], design).sheets
  const rested = (inTown) =>
    hpLeft(campaign.passTime(crafter, { hours: 99, resting: true, inTown }))
  expect([hpLeft(crafter), rested(true), rested(false)]).toEqual([45, 50, 100])
  const { sheets } = settle('heal', [crafter, crafter], { wand: 3 }, { dice: hit(6, 4) })
  expect(hpLeft(sheets[1])).toBe(50)
  expect(settle('craft', [crafter], design, { inTown: false }).refusal).toContain('in town')
})

test('a healer can be their own patient, at the cost of a charge and the risk of a backfire', () => {
  const healer = sheetOf({ damage: 30, wands: [wandOf({ blood: 50, web: 50 }, 4, { charges: 2 })] })
  const mend = (dice) => settle('mend', [healer], {}, { dice })
  expect(mend(hit(6, 4))).toMatchObject({
    sheets: [{ damage: 18, wands: [{ spent: 1 }] }],
    facts: { gain: 12 },
  })
  expect(mend([5]).sheets).toMatchObject([{ damage: 34, wands: [{ spent: 1 }] }])
})

test('a unique wand’s properties count in a cure, as in any spell', () => {
  const unique = { name: 'Leech', properties: [{ property: 'keen' }, { property: 'thirsty' }] }
  const healer = sheetOf({ wands: [wandOf({ blood: 100 }, 2, { unique })] })
  const dice = [30, 4, 4, 4]
  const { sheets, facts } = settle('heal', [healer, sheetOf({ damage: 30 })], {}, { dice })
  expect(sheets).toMatchObject([{ damage: 2 }, { damage: 18 }])
  expect(campaign.interludes.heal.tell(facts, 'Ash', 'Bo')).toBe(
    'Ash heals Bo by 12 HP. The wand drinks 2 HP.',
  )
})

test('a blend uses both wands, and the game master may set its shares', () => {
  const { sheets } = settle('blend', [sheetOf()], { shares: { web: 100 } }, { dice: [30] })
  expect(sheets[0].wands).toEqual([{ level: 5, shares: { web: 100 }, potency: 2 }])
  expect(settle('blend', [sheetOf()], { second: 1 }).refusal).toContain('itself')
  expect(settle('blend', [sheetOf()], { second: 3 }).refusal).toContain('no wand number 3')
})

test.each([
  [13, [1, 3]],
  [12, [2, 2]],
])('a trade that goes off for 12 against %i HP leaves %j wands', (hp, counts) => {
  const scene = { inTown: false, dice: [5, 3, 3, 3, 3] }
  const { sheets } = settle('trade', [sheetOf(), sheetOf({ hp })], {}, scene)
  expect(sheets.map(({ wands }) => wands.length)).toEqual(counts)
  expect(sheets.map(({ damage }) => damage)).toEqual([12, 12])
})

test('a wand can be dropped or destroyed', () => {
  expect(settle('drop', [sheetOf()], {}).sheets[0].wands).toHaveLength(1)
  const lake = { element: 'Water', level: 10 }
  expect(settle('destroy', [sheetOf()], lake).sheets[0].wands).toHaveLength(1)
})

test('a property is the game master’s until Revelation, cast with amity magic, finds it', () => {
  const found = settle('find', [sheetOf({ wands: [wandOf({ revelation: 100 })] })], { wand: spite })
  const [sheet] = found.sheets
  const known = (sheet) => JSON.stringify([campaign.shown(sheet), campaign.summary(sheet)])
  expect(known(sheet) + JSON.stringify(found.facts)).not.toContain('keen')
  const study = (sheet, die) => settle('identify', [sheet], { wand: 2 }, { dice: [die] })
  expect(known(study(sheet, 6).sheets[0])).toContain('keen')
  expect(known(study(sheet, 5).sheets[0])).not.toContain('keen')
  expect(study({ ...sheet, amityMagic: 0 }, 6).refusal).toContain('amity magic')
  expect(settle('identify', [sheet], { wand: 1 }).refusal).toContain('itself')
})

test('every dial takes both ends of its range, and no HP ends the duel', () => {
  const { state } = spar([{}, {}], { charges: 3 })
  for (const { key, min, max } of campaign.dials(state, 0)) {
    for (const value of [min, max]) {
      const dials = campaign.dials(campaign.turnDial(state, 0, key, value), 0)
      expect(dials.find((dial) => dial.key === key).value).toBe(value)
    }
  }
  const felled = campaign.turnDial(state, 0, 'hp', 0)
  expect(felled.result).toEqual({ winner: 1, by: 'defeat' })
  expect(campaign.unfit(campaign.sheetAfter(felled, 0))).toContain('no HP')
})
