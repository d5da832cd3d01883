import { freeform } from '@wandplay/rules/freeform'
import { expect, test } from 'vitest'
import { series } from '../spar.ts'
import { freeformTrial } from './trial.ts'

const { thoughtful, simple } = freeformTrial
const against = (first) => series({ discipline: freeform, strategies: [first, thoughtful] }, 500)

test('the default duel is even, and lasts 4 to 15 rounds', () => {
  const { firstSeatWins, rounds } = against(thoughtful)
  expect(Math.abs(firstSeatWins - 0.5)).toBeLessThan(0.07)
  expect(rounds.mean).toBeGreaterThan(4)
  expect(rounds.mean).toBeLessThan(15)
})

test.each(['Lightning', 'Nightmare', 'Firebolt'])('repeating %s loses to the mix', (spell) => {
  expect(against(simple[`Always ${spell}`]).firstSeatWins).toBeLessThan(0.5)
})
