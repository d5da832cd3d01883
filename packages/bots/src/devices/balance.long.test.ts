import { devices } from '@wandplay/rules/devices'
import { expect, test } from 'vitest'
import { series } from '../spar.ts'
import { warden } from './npc.ts'
import { devicesTrial } from './trial.ts'

const against = (first, duels) =>
  series({ discipline: devices, strategies: [first, warden] }, duels)

test('the default duel is even, and lasts several rounds', () => {
  const { firstSeatWins, rounds } = against(warden, 80)
  expect(Math.abs(firstSeatWins - 0.5)).toBeLessThan(0.12)
  expect(rounds.mean).toBeGreaterThan(5)
  expect(rounds.mean).toBeLessThan(15)
})

test.each(['Always attack', 'Always deflect', 'Any listed move'])('%s loses to the mix', (name) => {
  expect(against(devicesTrial.simple[name], 40).firstSeatWins).toBeLessThan(0.5)
})
