import { expect, test } from 'vitest'
import { thrown, wandOf } from '../fixtures/spar.ts'
import { wandName } from '../wand.ts'
import { blend, craft, craftCost, destroy, drop, trade } from './index.ts'

const fire = wandOf({ fire: 100 })
const water = wandOf({ water: 100 })
const spite = wandOf({ fire: 100 }, 8, {
  unique: { name: 'Old Spite', properties: [{ property: 'possessive', revealed: false }] },
})

test('crafting costs 50, 40, 30, 20, 10 and then 5% of max HP, rounded up', () => {
  const costs = [8, 7, 6, 5, 4, 3, 1].map((level) => craftCost({ level: 8, maxHp: 100 }, level))
  expect(costs).toEqual([50, 40, 30, 20, 10, 5, 5])
  expect(craftCost({ level: 8, maxHp: 21 }, 1)).toBe(2)
})

test('nobody crafts above their level, or with their last HP', () => {
  const hero = { level: 8, maxHp: 100, hp: 51 }
  expect(craft(hero, fire)).toEqual({ wand: fire, cost: 50 })
  expect(craft({ ...hero, hp: 50 }, fire)).toHaveProperty('refusal')
  expect(craft({ ...hero, level: 7 }, fire)).toHaveProperty('refusal')
})

test.each([
  [1, 0.5],
  [2, 1],
  [29, 1],
  [30, 2],
])('two wands of level 8 blend into one of level 9: on a %i, of potency %d', (die, potency) => {
  const { wand } = blend(fire, water, thrown([die]))
  expect(wand).toEqual({ level: 9, shares: { fire: 50, water: 50 }, potency })
})

test('a blend keeps whole shares that total 100, and a potency from ¼ to 4', () => {
  const odd = wandOf({ air: 33, fire: 33, web: 34 }, 8, { potency: 4 })
  expect(blend(odd, { ...water, potency: 4 }, thrown([30])).wand).toMatchObject({
    shares: { air: 17, fire: 16, water: 50, web: 17 },
    potency: 4,
  })
  const faint = { ...fire, potency: 0.25 }
  expect(blend(faint, faint, thrown([1])).wand.potency).toBe(0.25)
  expect(blend(fire, wandOf({ fire: 100 }, 7), thrown([]))).toHaveProperty('refusal')
})

test('a unique wand that is blended or destroyed takes an ordinary name', () => {
  expect(wandName(blend(spite, fire, thrown([9])).wand)).toBe('Wand of Fire')
  expect(destroy(spite, { element: 'water', level: 10 })).toEqual({ remains: fire })
})

test('a trade is free in town, and in the field a 5 or less sets the wand off', () => {
  const field = (recipientHp, ...dice) =>
    trade(wandOf({ fire: 100 }, 2), { inTown: false, recipientHp, roll: thrown(dice) })
  expect(trade(fire, { inTown: true, recipientHp: 1, roll: thrown([]) }).parted).toBe(true)
  expect(field(1, 6)).toMatchObject({ parted: true, damage: 0 })
  expect(field(8, 5, 3, 4)).toMatchObject({ parted: true, damage: 7 })
  expect(field(7, 5, 3, 4)).toMatchObject({ parted: false, damage: 7 })
})

test('a Wand of Fire of level 1 dies in a bucket, and one of level 10 needs a lake', () => {
  const doused = (wand, level) => destroy(wandOf({ fire: 100 }, wand), { element: 'water', level })
  expect([doused(1, 1), doused(10, 10)]).toEqual([{ remains: null }, { remains: null }])
  expect(doused(10, 1)).toHaveProperty('refusal')
  expect(destroy(fire, { element: 'air', level: 20 })).toHaveProperty('refusal')
})

test('any wand can be dropped but a possessive one, which gives itself away', () => {
  expect(drop(fire).parted).toBe(true)
  expect(drop(spite)).toMatchObject({
    parted: false,
    wand: { unique: { properties: [{ revealed: true }] } },
  })
})
