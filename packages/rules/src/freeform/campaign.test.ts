import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { describeIssue, firstIssue } from '../schema.ts'
import { campaign } from './campaign.ts'
import { duelOf, fudge } from './fixtures/spar.ts'
import { freeform } from './freeform.ts'
import { giftsSpent } from './gifts.ts'

const sheetOf = (sheet = {}) => campaign.sheet.parse(sheet)
const after = (sheet, hours, resting = true) =>
  campaign.passTime(sheetOf(sheet), { hours, resting, inTown: false })

function settle(id, sheet, input, total = 0) {
  const dice = fudge(total)
  const interlude = campaign.interludes[id]
  const scene = { inTown: true, names: ['Ash'], roll: () => dice.shift() }
  return interlude.settle([sheetOf(sheet)], interlude.input.parse(input), scene)
}

describe('rest', () => {
  test('restores a level an hour, strain first, and Mana too', () => {
    const tired = { strain: 2, wounds: 3, mana: 'fair', manaSpent: 4 }
    expect(after(tired, 3)).toMatchObject({ strain: 0, wounds: 2, manaSpent: 1 })
    expect(after(tired, 9, false)).toMatchObject(tired)
  })

  test('wakes a magician from a coma at Terrible', () => {
    const comatose = { health: 'fair', strain: 5 }
    expect(campaign.unfit(after(comatose, 1))).toMatch('coma')
    expect(campaign.unfit(after(comatose, 2))).toBeNull()
    expect(after(comatose, 9, false).strain).toBe(3)
  })
})

describe('buying Magic', () => {
  test('costs two gifts a level from Poor, and one for a specialisation', () => {
    const fire = { magic: 'none', specialisations: [{ school: 'fire', level: 'great' }] }
    const sheets = [
      { magic: 'none' },
      { magic: 'poor' },
      { magic: 'great' },
      fire,
      { faults: true },
    ]
    expect(sheets.map((sheet) => giftsSpent(sheetOf(sheet)))).toEqual([0, 2, 10, 5, 8])
  })

  test('goes a level at a time, up to Great unless the game master allows more', () => {
    const novice = { magic: 'none', gifts: 2 }
    expect(settle('study', novice, {}).sheets[0]).toMatchObject({ magic: 'poor', gifts: 0 })
    expect(settle('study', novice, { school: 'fire' }).sheets[0]).toMatchObject({
      specialisations: [{ school: 'fire', level: 'poor' }],
      gifts: 1,
    })
    expect(settle('study', { gifts: 2 }, {}).refusal).toBe('Magic stops at Great here.')
    expect(settle('study', { gifts: 2 }, { ceiling: 'superb' }).sheets[0].magic).toBe('superb')
    expect(settle('study', { magic: 'fair', gifts: 1 }, {}).refusal).toMatch('Too few gifts')
  })
})

describe('enchanting', () => {
  const RING = { item: 'Ember ring', school: 'fire' }

  test('is a Magic roll, so an item of its school helps', () => {
    const owning = (school) => ({ components: 200, items: [{ name: 'Tongs', school, bonus: 1 }] })
    const made = (school) => settle('enchantment', owning(school), RING, -2).sheets[0].items.length
    expect([made('fire'), made('mind')]).toEqual([2, 1])
  })

  test('uses up its components whether or not it works', () => {
    expect(settle('enchantment', { components: 250 }, RING, 0).sheets[0]).toMatchObject({
      components: 50,
      strain: 1,
      items: [{ name: 'Ember ring', school: 'fire', bonus: 1 }],
    })
    const failed = settle('enchantment', { components: 250 }, RING, -2).sheets[0]
    expect(failed).toMatchObject({ components: 50, strain: 0, items: [] })
  })

  test('needs the skill and the components, on terms that the game master may set', () => {
    expect(settle('enchantment', {}, RING).refusal).toBe(
      'Ash has components worth 0, and needs 200.',
    )
    const terms = { ...RING, components: 0, days: 7 }
    expect(settle('enchantment', {}, terms).facts.days).toBe(7)
    expect(settle('enchantment', {}, { ...terms, difficulty: 'superb' }).refusal).toMatch('Superb')
  })
})

test('every sheet reads back as itself, in and out of a duel', () => {
  for (const sheet of Object.values(campaign.readyMade)) {
    expect(sheetOf(sheet)).toEqual(sheet)
    expect(campaign.sheetAfter(duelOf([{ ...sheet, name: 'Ash', side: 3 }, {}]), 0)).toEqual(sheet)
  }
})

test('every field of every form has a title', () => {
  for (const schema of [
    campaign.sheet,
    ...Object.values(campaign.interludes).map((i) => i.input),
  ]) {
    const { properties } = z.toJSONSchema(schema, { io: 'input' })
    expect(Object.values(properties).filter(({ title }) => !title)).toEqual([])
  }
})

test('every dial turns to both its ends and leaves a sound sheet, and a coma ends the duel', () => {
  const duel = duelOf([{ ...campaign.readyMade.Psion, magic: 'fair' }, {}])
  for (const { key, min, max } of campaign.dials(duel, 0)) {
    for (const value of [min, max]) {
      const turned = campaign.turnDial(duel, 0, key, value)
      expect(campaign.dials(turned, 0).find((dial) => dial.key === key).value).toBe(value)
      expect(campaign.sheet.safeParse(campaign.sheetAfter(turned, 0)).success).toBe(true)
    }
  }
  expect(campaign.turnDial(duel, 0, 'wounds', 5).result).toEqual({ winner: 1, by: 'defeat' })
})

test.each([
  [{ duelists: [{ strain: 8 }, {}] }, 'duelists[0]: is in a coma'],
  [{ rules: { gifts: 8 } }, 'this magic costs 10 gifts, and the limit is 8'],
  [{ duelists: [{ magic: 'terrible' }, {}] }, '"terrible" is not a level of Magic'],
  [{ duelists: [{ formulas: ['gust', 'Gust'] }, {}] }, 'names something twice'],
  [{ duelists: [{ specialisations: 3 }, null] }, 'expected a list'],
])('the set-up %j is refused', (setup, why) => {
  expect(describeIssue(firstIssue(freeform.setup.safeParse(setup).error))).toMatch(why)
})

test('a move reads in any letter case, and says one thing', () => {
  expect(freeform.move.parse({ Cast: 'Fire Bolt', TARGET: 1 })).toEqual({
    cast: 'firebolt',
    target: 1,
  })
  expect(freeform.move.parse(' Brace')).toEqual({ brace: true })
  for (const move of [{}, { cast: 'gust', brace: true }, { cast: 'gust', schools: [] }, 'zap', 3]) {
    expect(freeform.move.safeParse(move).success).toBe(false)
  }
})
