import { expect, test } from 'vitest'
import * as z from 'zod'
import { campaign } from './campaign.ts'
import { devices } from './devices.ts'
import { attack, bearing, play, WAIT } from './fixtures/play.ts'

const sheet = (given = {}) => campaign.sheet.parse({ calling: 'fighter', hp: 55, ...given })
const BARE = sheet({ devices: [] })
const NOVICE = sheet({ level: 8, devices: [] })
const later = (given, hours, resting = false) =>
  campaign.passTime(given, { hours, resting, inTown: false })

function settle(name, sheets, input = {}, names = ['Ash', 'Birch']) {
  const interlude = campaign.interludes[name]
  const after = interlude.settle(sheets, interlude.input.parse(input), {
    names,
    inTown: true,
    roll: () => 1,
  })
  for (const each of after.sheets ?? []) expect(campaign.sheet.parse(each)).toEqual(each)
  return after
}

test('every form can be drawn, and every ready-made sheet reads back as itself', () => {
  for (const schema of [
    campaign.sheet,
    ...Object.values(campaign.interludes).map(({ input }) => input),
  ]) {
    const { properties } = z.toJSONSchema(schema, { io: 'input' })
    expect(Object.entries(properties).filter(([, { title }]) => !title)).toEqual([])
  }
  for (const each of Object.values(campaign.readyMade))
    expect(campaign.sheet.parse(each)).toEqual(each)
})

test('a sheet is filled in from its class, in any letter case', () => {
  expect(campaign.sheet.parse({ Calling: 'CLERIC' })).toEqual(campaign.readyMade.Cleric)
  expect(() => sheet({ spells: ['Wish'] })).toThrow('is not one of Force Darts')
})

test('the class’s device is left out where the level or the weapon given rules it out', () => {
  expect([sheet({ level: 3 }).devices, sheet({ weapon: 'bow' }).devices]).toEqual([[], []])
})

test('an owner has one device, besides any bestowed by a deity', () => {
  const [owner] = settle('attune', [BARE], { kind: 'axe', plus: 4 }).sheets
  expect(settle('attune', [owner]).refusal).toMatch(/one device at a time/)
  expect(settle('attune', [owner], { bestowed: true }).sheets[0].devices).toHaveLength(2)
  expect(() => sheet({ devices: [{}, {}] })).toThrow('one device at a time')
  expect(() => sheet({ devices: [{ plus: 5 }] })).toThrow('from 1 to 4')
  expect(settle('attune', [BARE], { kind: 'symbol' }).refusal).toMatch(/only a cleric/)
})

test('below level 9 a device is only ever on loan, and goes back when the loan ends', () => {
  expect(settle('attune', [NOVICE]).refusal).toMatch(/only be on loan/)
  const [borrower] = settle('attune', [NOVICE], { bestowed: true, hours: 24 }).sheets
  expect(later(borrower, 23).devices).toMatchObject([{ bond: 'loan', hours: 1 }])
  expect(later(borrower, 24).devices).toEqual([])
})

test('a borrower counts as the owner until the loan ends, and then can only return it', () => {
  const [lender, borrower] = settle('lend', [sheet(), NOVICE], { hours: 8 }).sheets
  expect(
    play(
      [{ devices: borrower.devices }, {}],
      [
        [
          [attack(1), WAIT],
          [8, 1],
        ],
      ],
    ).wounds[1],
  ).toBe(3)
  expect(settle('destroy', [borrower]).sheets[0].hp).toBe(49)
  const overdue = later(borrower, 8)
  expect(overdue.devices).toMatchObject([{ bond: 'foreign', owner: 'Ash' }])
  expect(settle('lend', [overdue, lender], {}, ['Birch', 'Ash']).sheets).toEqual([NOVICE, sheet()])
})

test('a device handed over with no loan does not work', () => {
  expect(settle('lend', [sheet(), BARE]).sheets[1].devices[0].bond).toBe('foreign')
})

test('an owner senses where a stolen device lies', () => {
  const { facts } = settle('steal', [sheet()], { whereabouts: 'east' })
  expect(facts).toEqual({ device: { kind: 'sword', plus: 2 }, whereabouts: 'east' })
  const [robbed] = settle('steal', [sheet()], { whereabouts: 'another plane' }).sheets
  expect(campaign.summary(robbed).join()).toContain('sensed on another plane')
  expect(settle('attune', [robbed]).refusal).toMatch(/one device at a time/)
})

test('a destroyed device costs a tenth of full HP for good, in a fight or out of one', () => {
  const [after] = settle('destroy', [sheet()]).sheets
  expect(later(after, 1000, true)).toMatchObject({ hp: 49, wounds: 0, devices: [] })
  const state = devices.start(devices.setup.parse({ duelists: [sheet(), {}] }))
  expect(campaign.sheetAfter(campaign.turnDial(state, 0, 'device1.destroyed', 1), 0)).toEqual(after)
})

test.each([
  [bearing('wand'), 'wand disintegrates', 0],
  [{ calling: 'cleric', ...bearing('symbol') }, 'holy symbol returns to the god', 0],
  [{ nature: 'lich', ...bearing('wand') }, 'is destroyed', 1],
])('a device goes with its killed owner, unless undead (%#)', (owner, end, kept) => {
  const { state, told } = play(
    [{}, { ...owner, hp: 1 }],
    [
      [
        [attack(1), WAIT],
        [15, 4],
      ],
    ],
  )
  const dead = campaign.sheetAfter(state, 1)
  expect(told).toContain(end)
  expect(dead.devices).toHaveLength(kept)
  expect(campaign.unfit(later(dead, 100, true))).toMatch(/dead/)
})

test('one who dies between encounters loses the device, unless they rise', () => {
  expect(settle('die', [sheet()]).sheets[0].devices).toEqual([])
  expect(settle('die', [sheet()], { rises: 'vampire' }).sheets[0].devices).toHaveLength(1)
})

test('a night’s rest brings back spells and some HP, but no padlock', () => {
  const tired = sheet({ wounds: 30, spells: [{ name: 'Dart', spent: 1 }] })
  expect([later(tired, 7, true), later(tired, 8)]).toEqual([tired, tired])
  expect(later(tired, 8, true)).toMatchObject({ wounds: 18, spells: [{ spent: 0 }], padlocks: 0 })
  expect(settle('padlocks', [tired], { count: 3 }).sheets[0].padlocks).toBe(3)
})

test('every dial turns to both its ends and leaves a sound sheet', () => {
  const state = devices.start(devices.setup.parse({}))
  for (const { key, min, max } of campaign.dials(state, 0)) {
    for (const value of [min, max]) {
      const turned = campaign.turnDial(state, 0, key, value)
      const after = campaign.sheetAfter(turned, 0)
      expect(campaign.sheet.parse(after)).toEqual(after)
      if (key.endsWith('destroyed')) continue
      expect(campaign.dials(turned, 0).find((dial) => dial.key === key).value).toBe(value)
    }
  }
})

test('HP turned to 0 ends the duel, and turned up again reopens it with the device whole', () => {
  const state = devices.start(devices.setup.parse({}))
  const slain = campaign.turnDial(state, 0, 'left', 0)
  expect(slain.result).toEqual({ winner: 1, by: 'defeat' })
  expect(campaign.turnDial(slain, 0, 'left', 56)).toEqual(state)
})
