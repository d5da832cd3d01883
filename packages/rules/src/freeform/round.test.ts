import { describe, expect, test } from 'vitest'
import { duelOf, objection, play } from './fixtures/spar.ts'
import { freeform } from './freeform.ts'
import { READY_MADE } from './ready-made.ts'

// Totals of 4dF: each casting in seat order, then the two sides of each opposed roll.
const HIT = [2, 0]
const FOUR = [{ side: 0 }, { side: 1 }, { side: 0 }, { side: 1 }]

describe('casting', () => {
  test('a strained spell works and costs a level', () => {
    const { wounds, strain, told } = play(duelOf(), ['lightning', null], [1, 0, 0])
    expect([wounds, strain]).toEqual([
      [0, 4],
      [1, 0],
    ])
    expect(told).toEqual([
      'Ash casts Lightning (Great) and rolls Superb: it works, and costs a level of health.',
      'Birch misses the round.',
      'Lightning hits Birch (Magic rolls Great, Agility Good): 4 levels lost.',
    ])
  })

  test('a failure is free, unless it is a natural −4', () => {
    expect(play(duelOf(), ['lightning', 'gust'], [-3, -4]).strain).toEqual([0, 1])
  })

  test('a spell that puts its caster in a coma still works', () => {
    const duel = duelOf([{ health: 'terrible' }, { health: 'poor' }])
    const { state } = play(duel, ['firebolt', null], [-2, ...HIT])
    expect(state.result).toEqual({ winner: null, by: 'defeat' })
  })

  test('Mana takes the strain, and its loss leaves the caster awake but powerless', () => {
    const { state, sheets } = play(duelOf([{ mana: 'terrible' }, {}]), ['kindle', null], [-2])
    expect(sheets[0]).toMatchObject({ strain: 0, manaSpent: 1 })
    expect(state.result).toBeNull()
    expect(freeform.choices(state, 0)).toEqual([{ brace: true }])
  })

  test('a spell harder than the skill cannot be tried', () => {
    expect(objection(duelOf([{ magic: 'good' }, {}]), 0, 'lightning')).toBe(
      'Lightning is Great, above your Good Magic',
    )
  })

  test('the lowest specialisation applies, and a missing one bars the spell', () => {
    const specialisations = [
      { school: 'fire', level: 'great' },
      { school: 'storm', level: 'fair' },
    ]
    const duel = duelOf([{ magic: 'none', specialisations }, {}])
    expect(objection(duel, 0, 'firebolt')).toBeNull()
    expect(objection(duel, 0, 'firestorm')).toMatch('above your Fair Magic')
    expect(objection(duel, 0, 'doubt')).toBe('you lack mind magic')
  })

  test('a spell that is no formula of the caster’s is harder, or forbidden', () => {
    const unlearned = [{ formulas: [] }, {}]
    expect(play(duelOf(unlearned), ['mend', 'mend'], [0, 0]).strain).toEqual([0, 0])
    const strict = duelOf(unlearned, { improvisingPenalty: 1 })
    expect(play(strict, ['mend', 'mend'], [0, 0]).strain).toEqual([1, 0])
    expect(objection(duelOf(unlearned, { formulasOnly: true }), 0, 'mend')).toMatch('only formulas')
  })

  test('an enchanted item helps its own school', () => {
    const items = [{ name: 'Ring', school: 'life', bonus: 1 }]
    const duel = duelOf([{ items }, { items }])
    expect(play(duel, ['mend', 'kindle'], [-1, -2]).strain).toEqual([0, 1])
  })

  test('one Fudge point serves one roll, and is kept if it would not help', () => {
    const moves = [{ cast: 'lightning', fudge: true }, null]
    const spent = play(duelOf(), moves, [-1, -1, 0])
    expect([spent.sheets[0].fudgePoints, spent.wounds[1]]).toEqual([1, 0])
    expect(play(duelOf(), moves, [0, -1, 0]).wounds[1]).toBe(4)
    expect(play(duelOf(), moves, [2, ...HIT]).sheets[0].fudgePoints).toBe(2)
  })

  test('insanity and wild magic make a natural −4 worse', () => {
    const duel = duelOf([{ restrictions: ['insanity'] }, {}], { wildMagic: true })
    const [mad, sane] = freeform.scene(play(duel, ['gust', 'gust'], [-4, -4]).state).duelists
    expect([mad.traits.willpower, sane.traits.willpower, sane.edge]).toEqual([0, 1, -1])
  })
})

describe('the catalogue', () => {
  test('bracing adds 1 to resist, and may take a Fudge point', () => {
    expect(play(duelOf(), ['firebolt', 'brace'], [0, 0, 0]).wounds).toEqual([0, 0])
    const { wounds, sheets } = play(duelOf(), ['firebolt', { brace: true, fudge: true }], [0, 1, 0])
    expect([wounds[1], sheets[1].fudgePoints]).toEqual([0, 1])
  })

  test('a guard stops its own kind of attack, for a bonus that lasts a round', () => {
    const { state, wounds } = play(duelOf(), ['firebolt', 'aegis'], [0, 0])
    expect([wounds[1], state.duelists[1].edge]).toEqual([0, 2])
    expect(play(state, [null, null], []).state.duelists[1].edge).toBe(0)
    expect(play(duelOf(), ['nightmare', 'aegis'], [2, 0, ...HIT]).wounds).toEqual([0, 3])
  })

  test('Mirror and Echo turn a spell on its caster', () => {
    expect(play(duelOf(), ['lightning', 'mirror'], [2, 0, ...HIT]).wounds).toEqual([4, 0])
    expect(play(duelOf(), ['echo', 'nightmare'], [0, 2, ...HIT]).wounds).toEqual([0, 3])
  })

  test('Shatter breaks a rite, and is wasted on an attack', () => {
    const { state, wounds } = play(duelOf(), ['shatter', 'kindle'], [0, 0])
    expect([wounds[1], state.duelists[1].edge]).toEqual([2, 0])
    expect(play(duelOf(), ['shatter', 'firebolt'], [0, 0, ...HIT]).wounds).toEqual([2, 0])
  })

  test('Mend and Leech heal wounds, and never strain', () => {
    const duel = duelOf([{ wounds: 1, strain: 2 }, { wounds: 3 }])
    const { wounds, strain } = play(duel, ['mend', 'leech'], [0, 2, ...HIT])
    expect([wounds, strain]).toEqual([
      [1, 1],
      [2, 0],
    ])
  })

  test('the story tells only of wounds that really closed', () => {
    const last = (sheet, spell, totals) =>
      play(duelOf([sheet, {}]), [spell, null], totals).told.at(-1)
    expect(last({}, 'mend', [0])).toBe('Ash has no wounds to mend.')
    expect(last({ wounds: 1 }, 'mend', [0])).toBe('Ash mends a level of wounds.')
    expect(last({ wounds: 1, veiled: true }, 'mend', [0])).toMatch('up to 2 levels')
    expect(last({}, 'leech', [2, ...HIT])).toMatch(/: 2 levels lost\.$/)
    expect(last({ wounds: 1 }, 'leech', [2, ...HIT])).toMatch('lost, Ash mends a level.')
  })

  test('a specialist is told only of the school that they lack', () => {
    expect(objection(duelOf([READY_MADE.Psion, {}]), 0, 'leech')).toBe('you lack life magic')
  })

  test('a hold stops one who needs what it takes, and never two rounds running', () => {
    const { state } = play(duelOf(), ['hush', null], [2, ...HIT])
    expect(objection(state, 1, 'gust')).toBe('you are silenced this round')
    expect(objection(play(state, ['briars', null], [2, ...HIT]).state, 1, 'gust')).toBeNull()
    expect(objection(play(duelOf(), ['gust', null], [2, ...HIT]).state, 1, 'gust')).toBeNull()
    const staffed = play(duelOf([{}, { restrictions: ['staff'] }]), ['gust', null], [2, ...HIT])
    expect(objection(staffed.state, 1, 'gust')).toMatch('disarmed')
  })

  test('Fiend takes two rounds and passes any guard, unless it is shattered', () => {
    const begun = play(duelOf(), ['fiend', null], []).state
    expect(play(begun, ['fiend', 'echo'], [2, 0, ...HIT]).wounds).toEqual([0, 7])
    expect(play(begun, ['fiend', 'shatter'], [2, 0]).wounds).toEqual([2, 0])
    expect(play(duelOf(), ['fiend', 'shatter'], [0]).state.duelists[0].begun).toBeNull()
  })

  test('Firestorm strikes every foe, and an ally can be guarded', () => {
    const moves = ['firestorm', { cast: 'aegis', target: 3 }, null, null]
    expect(play(duelOf(FOUR), moves, [2, 0, ...HIT]).wounds).toEqual([0, 3, 0, 0])
  })

  test('a spell whose target has left is held back, unrolled', () => {
    const duel = freeform.withdraw(duelOf(FOUR), [1], 'resignation')
    const { told } = play(duel, [{ cast: 'gust', target: 1 }, null, null, null], [])
    expect(told[0]).toBe('Ash holds back Gust: its target has gone.')
  })
})

describe('pent-up magic', () => {
  const after = (duel, ...rounds) =>
    rounds.reduce(({ state }, [moves, totals = []]) => play(state, moves, totals), { state: duel })
  const waiting = [['brace', 'brace']]

  test('costs a level from the third round without an attack, even with Mana', () => {
    const duel = duelOf([{ mana: 'great' }, {}])
    expect(after(duel, waiting, waiting).strain).toEqual([0, 0])
    const { strain, told } = after(duel, waiting, waiting, waiting, waiting)
    expect(strain).toEqual([2, 2])
    expect(told).toContain('Ash has held back too long, and pent-up magic takes a level.')
  })

  test('is let out by an attack that fails, and by an ally’s', () => {
    const failing = [[{ cast: 'lightning', target: 1 }, 'brace', 'brace', 'brace'], [-1]]
    const all = [FOUR.map(() => 'brace')]
    expect(after(duelOf(FOUR), all, all, failing, all).strain).toEqual([0, 2, 0, 2])
  })

  test('spares a duelist who is held, and any under a game master', () => {
    const held = after(
      duelOf(),
      waiting,
      [
        ['hush', 'brace'],
        [2, ...HIT],
      ],
      waiting,
    )
    expect([held.strain[1], held.state.duelists[1].idle]).toEqual([0, 2])
    const table = duelOf([{}, {}], { refereed: true })
    expect(after(table, waiting, waiting, waiting).strain).toEqual([0, 0])
  })
})

test('the healthiest side wins at the round limit', () => {
  const { state } = play(duelOf([{ strain: 1 }, {}], { roundLimit: 1 }), ['brace', 'brace'], [])
  expect(state.result).toEqual({ winner: 1, by: 'limit' })
})

test.each([
  [{ cast: 'gust' }, 'Gust needs a target: seat 1 or 3'],
  [{ cast: 'gust', target: 2 }, 'Gust is cast on a foe'],
  [{ cast: 'mend', target: 1 }, 'Mend is cast on yourself or an ally'],
  [{ cast: 'gust', target: 7 }, 'seat 7 is not in the duel'],
  [{ describe: 'Rain' }, 'a described spell needs a game master'],
  [{ brace: true, fudge: true }, 'Fudge points may not be spent in this duel'],
])('%j is refused', (move, why) => {
  expect(objection(duelOf(FOUR, { fudgePoints: false }), 0, move)).toBe(why)
})
