import { sculpt } from '@wandplay/rules/sculpt'
import { expect, test } from 'vitest'
import { series } from '../spar.ts'
import { sculptor } from './npc.ts'
import { sculptTrial } from './trial.ts'

const against = (first, duels) =>
  series({ discipline: sculpt, strategies: [first, sculptor] }, duels)

test('the default duel is even, and lasts several rounds', () => {
  const { firstSeatWins, rounds } = against(sculptor, 80)
  expect(Math.abs(firstSeatWins - 0.5)).toBeLessThan(0.12)
  expect(rounds.mean).toBeGreaterThan(4)
  expect(rounds.p90).toBeLessThan(16)
})

test('stalling before attacking loses to the mix', () => {
  expect(
    against(sculptTrial.simple['Stalling, then Piercing Bolt'], 60).firstSeatWins,
  ).toBeLessThan(0.4)
})

test.each(['Arcane Bolt', 'Fire Bolt', 'Piercing Bolt', 'Lightning Bolt'])(
  'repeating %s loses to the mix',
  (name) => {
    expect(against(sculptTrial.simple[name], 60).firstSeatWins).toBeLessThan(0.5)
  },
)
