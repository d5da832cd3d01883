import { expect, test } from 'vitest'
import { AT_A_TABLE, cast, play, WAIT } from './fixtures/play.ts'

const GUARD = { action: 'guard' }
const CLOSER = { action: 'step', step: 'closer', target: 0 }
const AWAY = { action: 'step', step: 'away', target: 0 }
const at = (target, move, dice) => play([{}, target], [[[move, WAIT], dice]])

test('Maltas rolls 4, 3, 2 with Fire and Blast: 7 damage, 2 targets, 1 Fatigue', () => {
  const foe = { side: 1 }
  const gather = [[WAIT, WAIT, CLOSER, WAIT]]
  const spell = [
    [cast(1, 'fire', 'blast'), WAIT, WAIT, WAIT],
    [4, 3, 2],
  ]
  const { hp, fatigue, places } = play([{}, foe, foe, foe], [gather, spell], AT_A_TABLE)
  expect(places).toEqual([1, 2, 2, 2])
  expect(hp).toEqual([20, 13, 13, 20])
  expect(fatigue[0]).toBe(1)
})

test('4-3-3 is a mishap of 6, to HP and then WIL, and the spell still lands', () => {
  const { scores } = play(
    [{ hp: 4 }, {}],
    [
      [
        [{ ...cast(1), dice: 3 }, WAIT],
        [4, 3, 3],
      ],
    ],
  )
  expect(scores).toMatchObject([{ hp: 0, wil: 10, str: 15 }, { hp: 13 }])
})

test('an Arcane Bolt is one die: d6 + 1, at Near, as a full turn', () => {
  expect([1, 6].map((die) => at({}, cast(1), [die]).hp[1])).toEqual([18, 13])
  expect(play([{}, {}], [[[cast(1), GUARD], [1]]]).order).toEqual([1, 0])
  expect(() => play([{}, {}], [[[cast(1), WAIT]]], { range: 'far' })).toThrow('reaches only Near')
})

test('a die of 4 to 6 is a Fatigue, and the bulky tome leaves eight slots', () => {
  expect([3, 4].map((die) => at({}, cast(1), [die]).fatigue[0])).toEqual([0, 1])
  const casting = (gear) => () => play([{ gear }, {}], [[[cast(1), WAIT], [1]]])
  expect(casting(7)).not.toThrow()
  expect(casting(8)).toThrow('needs an empty slot')
})

test('two pairs are both a mishap', () => {
  expect(at({}, { ...cast(1), dice: 4 }, [1, 2, 1, 2]).hp[0]).toBe(14)
})

test('armor comes off, and Piercing bypasses 1 on a low die and 2 on a high one', () => {
  expect(at({ armor: 3 }, cast(1), [1]).hp[1]).toBe(20)
  expect(at({ armor: 3 }, cast(1, 'piercing'), [5, 3]).hp[1]).toBe(15)
  expect(at({ armor: 3 }, cast(1, 'piercing'), [5, 4]).hp[1]).toBe(14)
  expect(at({ armor: 1 }, cast(1, 'piercing'), [5, 4]).hp[1]).toBe(13)
})

test('the dice go to the tags in the order declared', () => {
  expect(at({ armor: 3 }, cast(1, 'piercing', 'range'), [1, 6, 2]).hp[1]).toBe(17)
  expect(at({ armor: 3 }, cast(1, 'range', 'piercing'), [1, 6, 2]).hp[1]).toBe(18)
})

test.each([
  ['subtlety', 'str', 11],
  ['stun', 'dex', 7],
  ['befuddle', 'wil', 8],
])('with %s, damage past HP goes to %s and calls for that save', (tag, attribute, left) => {
  const passed = at({ hp: 1 }, cast(1, tag), [3, 1, left])
  expect([passed.scores[1][attribute], passed.result]).toEqual([left, null])
  expect(at({ hp: 1 }, cast(1, tag), [3, 1, left + 1]).result).toEqual({ winner: 0, by: 'defeat' })
})

test('a spent attribute ends the duel with no save', () => {
  expect(at({ hp: 1, str: 2 }, cast(1), [3]).told).toContain('Birch falls dead.')
  expect(at({ hp: 1, dex: 2 }, cast(1, 'stun'), [3, 1]).told).toContain('Birch is paralysed.')
  expect(at({ hp: 1, wil: 2 }, cast(1, 'befuddle'), [3, 1]).told).toContain('Birch is delirious.')
})

test('a step away escapes a spell without Range, whose dice are still paid for', () => {
  const short = play([{}, {}], [[[cast(1), AWAY], [6]]])
  expect([short.hp[1], short.fatigue[0]]).toEqual([20, 1])
  expect(
    play(
      [{}, {}],
      [
        [
          [cast(1, 'range'), AWAY],
          [3, 1],
        ],
      ],
    ).hp[1],
  ).toBe(15)
})

test('Fire burns through armor at the end of the next round, unless the target steps', () => {
  const lit = [
    [cast(1, 'fire'), WAIT],
    [1, 2],
  ]
  const idle = [[WAIT, WAIT]]
  expect(play([{}, { armor: 3 }], [lit]).hp[1]).toBe(20)
  expect(play([{}, { armor: 3 }], [lit, idle, idle], AT_A_TABLE).hp[1]).toBe(18)
  expect(play([{}, { armor: 3 }], [lit, [[WAIT, AWAY]]], AT_A_TABLE).hp[1]).toBe(20)
})

test('Ice makes the target act last, and forbids a step', () => {
  const iced = [
    [cast(1, 'ice'), WAIT],
    [1, 2],
  ]
  expect(play([{}, {}], [iced, [[cast(1), GUARD], [1]]]).order).toEqual([0, 1])
  expect(() => play([{}, {}], [iced, [[WAIT, AWAY]]])).toThrow('while chilled')
})

test('Lightning adds a Fatigue, and a full pack means 0 HP', () => {
  const { fatigue, hp } = at({ gear: 7 }, cast(1, 'lightning'), [1, 2])
  expect([fatigue[1], hp[1]]).toEqual([1, 0])
})

test('a guard halves a spell and sheds its element, unless it has Subtlety', () => {
  const against = (...tags) =>
    play(
      [{}, {}],
      [
        [
          [cast(1, ...tags), GUARD],
          [6, 1, 2],
        ],
      ],
    )
  expect(against('lightning', 'range')).toMatchObject({ hp: [20, 16], fatigue: [1, 0] })
  expect(against('lightning', 'subtlety')).toMatchObject({ hp: [20, 11], fatigue: [1, 1] })
})

test('a Fast spell with Force throws a slower caster out of reach', () => {
  const { hp, places, order } = play(
    [{}, {}],
    [
      [
        [cast(1), cast(0, 'fast', 'force')],
        [1, 2, 3, 6],
      ],
    ],
  )
  expect({ hp, places, order }).toEqual({ hp: [16, 20], places: [0, 2], order: [1, 0] })
})

test('a Blast takes foes before allies, and nobody in another place', () => {
  const duelists = [0, 0, 1, 1, 1].map((side) => ({ side }))
  const charge = [[WAIT, { ...CLOSER, target: 2 }, WAIT, WAIT, WAIT]]
  const blast = (die) =>
    play(
      duelists,
      [
        charge,
        charge,
        [
          [cast(4, 'blast'), WAIT, WAIT, WAIT, WAIT],
          [3, die],
        ],
      ],
      AT_A_TABLE,
    ).hp
  expect(blast(1)).toEqual([20, 20, 20, 20, 15])
  expect(blast(2)).toEqual([20, 20, 15, 20, 15])
  expect(blast(6)).toEqual([20, 15, 15, 20, 15])
})
