import { devices, isDeflection, KIT_CALLINGS, READY_MADE } from '@wandplay/rules/devices'
import { expect, test } from 'vitest'
import { spar } from '../spar.ts'
import { warden } from './npc.ts'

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

test.each(KIT_CALLINGS)('as a %s it deflects in some rounds', (calling) => {
  const kits = [{ calling }, { calling: 'magic-user' }]
  const rounds = [...'abcdefgh'].flatMap(
    (seed) => spar({ discipline: devices, strategies: [warden, warden], kits, seed }).rounds,
  )
  const guarded = rounds.filter(({ moves }) => isDeflection(moves[0]))
  expect(guarded.length / rounds.length).toBeGreaterThan(0.05)
  expect(guarded.length / rounds.length).toBeLessThan(0.8)
})
