import { describe, expect, test } from 'vitest'
import { ranked, spar } from './fixtures/spar.ts'

const master = ranked('master', 'expert')
const masters = ranked('master', 'grand-master')

describe('a Master’s two moves', () => {
  test('are refused from an Expert', () => {
    expect(() => spar(['flick flick+flick'], master)).toThrow(/only a Master.*is Expert/)
  })

  test('meet another Master’s in order, each with its own dice', () => {
    expect(spar(['flick+lunge parry+parry'], masters).winners).toEqual([0, 1])
    expect(spar(['flick+flick flick+flick 1 2 4 3'], masters).winners).toEqual([1, 0])
  })

  test('an unopposed attack succeeds', () => {
    expect(spar(['flick+swish parry'], master)).toMatchObject({ prestige: [1, 0], damage: [0, 9] })
  })

  test('an unopposed defence has no effect, and is no Nil', () => {
    expect(spar(['flick+dodge parry'], master).prestige).toEqual([0, 0])
  })

  test('an unopposed Feint still obliges an attack', () => {
    const after = spar(['flick+feint parry'], master)
    expect(after).toMatchObject({ duty: ['attack', null], damage: [0, 3], initiative: [0, 0] })
  })

  test('a duty binds inside the round, and an unopposed fumble has no effect', () => {
    const after = spar(['lunge+swish parry'], master)
    expect(after).toMatchObject({ winners: [1, null], prestige: [-1, 0], damage: [0, 0] })
  })

  test('a stroke runs across exchanges, where an unopposed defence is unbeaten', () => {
    expect(spar(['swish+dodge parry', 'flick parry'], master).prestige).toEqual([2, 0])
  })

  test('the same move twice in a round is a repeat', () => {
    const rules = { gentlefolk: true }
    expect(spar(['flick+flick parry'], { ...master, rules }).prestige).toEqual([-1, 0])
  })

  test('a single move against a pair is still the previous move next round', () => {
    const setup = { ...master, rules: { gentlefolk: true } }
    expect(spar(['flick+dodge parry', 'flick parry'], setup).prestige[1]).toBe(-1)
  })

  test('a disarm waits for the next round', () => {
    const after = spar(['lunge+parry flick+flick'], masters)
    expect(after).toMatchObject({ winners: [0, 1], duty: [null, 'recover'] })
  })

  test('initiative modifiers wait for the next round, and add up', () => {
    expect(spar(['feint+flick dodge+flick 3 4'], masters).winners).toEqual([0, 1])
    expect(spar(['swish+swish parry'], master).initiative).toEqual([0, -4])
  })

  test('a disarmed Master may recover the wand and strike in one round', () => {
    const after = spar(['flick lunge', 'dodge+swish parry'], master)
    expect(after).toMatchObject({ winners: [null, 0], duty: [null, null] })
  })

  test('a missed round is a fumble against the first, and leaves the second unopposed', () => {
    const { exchanges } = spar(['parry+flick -'], master)
    expect(exchanges.map(({ outcome }) => outcome.by)).toEqual(['fumble', 'unopposed'])
  })

  test('the second is never played if the first ends the duel', () => {
    const duelists = [{ rank: 'master' }, { hp: 3 }]
    const after = spar(['flick+lunge parry'], { duelists })
    expect(after).toMatchObject({ winners: [0], damage: [0, 3], result: { by: 'stun' } })
  })
})
