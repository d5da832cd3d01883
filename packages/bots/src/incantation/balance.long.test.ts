import { expect, test } from 'vitest'
import { series } from '../spar.ts'
import { incantationTrial } from './trial.ts'

const { discipline, thoughtful, simple } = incantationTrial

test('the default duel is even, and lasts 4 to 15 rounds', () => {
  const strategies = [thoughtful, thoughtful]
  const { firstSeatWins, rounds } = series({ discipline, strategies }, 60)
  expect(Math.abs(firstSeatWins - 0.5)).toBeLessThan(0.15)
  expect(rounds.p10).toBeGreaterThanOrEqual(4)
  expect(rounds.p90).toBeLessThanOrEqual(15)
})

test.each(Object.keys(simple))('“%s” does not beat the thoughtful mix', (name) => {
  const strategies = [simple[name], thoughtful]
  expect(series({ discipline, strategies }, 60).firstSeatWins).toBeLessThan(0.5)
})
