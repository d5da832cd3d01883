import { expect, test } from 'vitest'
import { cast, play, WAIT } from './fixtures/play.ts'
import { chanceOfAtLeast, fellChance, meanOf, risksOf, spellOdds, trickChance } from './odds.ts'

const D6 = [1, 2, 3, 4, 5, 6]

test('a mishap has odds of 17%, 44% and 72% with 2, 3 and 4 dice', () => {
  const percent = (dice) => Math.round(100 * chanceOfAtLeast(risksOf(dice).mishap, 1))
  expect([1, 2, 3, 4].map(percent)).toEqual([0, 17, 44, 72])
})

test('the odds of damage are those of every throw, played out', () => {
  const tags = ['fire', 'piercing']
  const throws = D6.flatMap((a) => D6.flatMap((b) => D6.map((c) => [a, b, c])))
  const dealt = throws.map(
    (dice) => 20 - play([{}, { armor: 3 }], [[[cast(1, ...tags), WAIT], dice]]).hp[1],
  )
  const odds = spellOdds(tags, 3, 3)
  for (const { value, chance } of odds) {
    expect(chance).toBeCloseTo(dealt.filter((damage) => damage === value).length / 216)
  }
  expect(meanOf(odds, () => 1)).toBeCloseTo(1)
})

test('each Magic Die adds half a point to a trick’s difficulty', () => {
  expect(trickChance(2, 14)).toBeCloseTo(0.35)
})

test('only damage past HP can fell', () => {
  const damage = [
    { value: 3, chance: 0.5 },
    { value: 5, chance: 0.5 },
  ]
  expect(fellChance(damage, { hp: 3, str: 12, dex: 2, wil: 9 }, 'str')).toBeCloseTo(0.25)
  expect(fellChance(damage, { hp: 3, str: 12, dex: 2, wil: 9 }, 'dex')).toBeCloseTo(0.5)
})
