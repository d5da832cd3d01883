import { devices, READY_MADE } from '@wandplay/rules/devices'
import { expect, test } from 'vitest'
import { series, spar } from '../spar.ts'
import { warden } from './npc.ts'
import { devicesTrial } from './trial.ts'

const against = (first, duels) =>
  series({ discipline: devices, strategies: [first, warden] }, duels)

test('the default duel is even, and lasts several rounds', () => {
  const { firstSeatWins, rounds } = against(warden, 80)
  expect(Math.abs(firstSeatWins - 0.5)).toBeLessThan(0.12)
  expect(rounds.mean).toBeGreaterThan(4)
  expect(rounds.p90).toBeLessThan(16)
})

test.each(['Force Darts', 'Searing Ray', 'Attack', 'Spellcheck'])(
  '%s, over and over, loses to the mix',
  (name) => {
    expect(against(devicesTrial.simple[name], 40).firstSeatWins).toBeLessThan(0.5)
  },
)

test('it fights a skirmish of eight to the end, against veiled undead and a breather', () => {
  const party = ['Fighter', 'Cleric', 'Magic-user', 'Thief'].map((title) => ({
    ...READY_MADE[title],
    side: 0,
  }))
  const foes = ['Fire drake', 'Vampire', 'Cultist', 'Brigand archer'].map((title) => ({
    ...READY_MADE[title],
    side: 1,
    veiled: true,
  }))
  const duelists = [...party, ...foes]
  for (const seed of ['a', 'b', 'c']) {
    const strategies = duelists.map(() => warden)
    expect(spar({ discipline: devices, setup: { duelists }, strategies, seed }).result.by).toBe(
      'defeat',
    )
  }
})
