import { expect, test } from 'vitest'
import { AT_A_TABLE, cast, play, trick, WAIT } from './fixtures/play.ts'

const PAIR = [{}, {}]

test('Maltas rolls 3 and 5 against STR 14, so the orc saves on 2 to 14', () => {
  const saves = (roll) =>
    play(
      [{}, { str: 14 }],
      [
        [
          [trick(1, 'freeze', 2), WAIT],
          [3, 5, roll],
        ],
      ],
    ).told.includes('passes')
  const rolls = Array.from({ length: 20 }, (_, index) => index + 1)
  expect(rolls.filter(saves)).toEqual(rolls.slice(1, 14))
})

test('a trick deals no damage, and risks Fatigue and a mishap', () => {
  const { hp, fatigue } = play(PAIR, [
    [
      [trick(1, 'shove', 2), WAIT],
      [5, 5, 20],
    ],
  ])
  expect({ hp, fatigue }).toEqual({ hp: [10, 20], fatigue: [2, 0] })
})

test('a trick reaches no further than Near', () => {
  expect(() => play(PAIR, [[[trick(1, 'trip'), WAIT]]], { range: 'far' })).toThrow('only Near')
})

test.each(['stun', 'trip', 'disarm', 'shove'])('%s spoils a sculpted spell', (name) => {
  const { hp, fatigue } = play(PAIR, [
    [
      [trick(1, name), cast(0, 'fire')],
      [1, 20, 6, 5],
    ],
  ])
  expect({ hp, fatigue }).toEqual({ hp: [20, 20], fatigue: [0, 2] })
})

test('frozen boots stop a charge', () => {
  const charge = { action: 'strike', step: 'closer', target: 0 }
  expect(
    play(PAIR, [
      [
        [trick(1, 'freeze'), charge],
        [1, 20],
      ],
    ]).places,
  ).toEqual([1, 2])
  expect(
    play(PAIR, [
      [
        [trick(1, 'freeze'), charge],
        [1, 2, 6],
      ],
    ]).hp,
  ).toEqual([14, 20])
})

test('the disarmed strike with their fists', () => {
  const charge = { action: 'strike', step: 'closer', target: 0 }
  const round = [
    [trick(1, 'disarm'), charge],
    [1, 20, 5],
  ]
  expect(() => play([{}, { weapon: 'sword' }], [round])).toThrow('a d4 cannot show 5')
})

test('a trick on one who has acted holds in the next round', () => {
  const late = [
    [trick(1, 'stun'), { action: 'guard' }],
    [20, 1, 1, 20],
  ]
  expect(() => play(PAIR, [late, [[WAIT, cast(0)], [1]]])).toThrow('while stunned')
  expect(play(PAIR, [late, [[WAIT, WAIT]], [[WAIT, cast(0)], [1]]], AT_A_TABLE).hp[0]).toBe(18)
})

test('the same trick cannot hold a target two rounds running', () => {
  const held = (name) => [
    [trick(1, name), WAIT],
    [1, 20],
  ]
  expect(() => play(PAIR, [held('stun'), held('stun')])).toThrow('two rounds running')
  expect(play(PAIR, [held('stun'), held('trip'), held('stun')]).told).toContain('is stunned')
})

const described = { action: 'trick', target: 1, describe: 'Vines seize his ankles' }
const ruled = (dice, answers) =>
  play(PAIR, [[[described, cast(0)], dice, answers]], { refereed: true })

test('a game master picks the save for a described trick, and its effect only if that fails', () => {
  expect(() => ruled([], [])).toThrow('“Vines seize his ankles” Which save')
  expect(ruled([1, 11, 3], ['DEX save']).hp[0]).toBe(16)
  expect(ruled([1, 12, 3], ['DEX save', 'Trip']).hp[0]).toBe(20)
  expect(ruled([1, 12, 3], ['DEX save', 'Only as described']).hp[0]).toBe(16)
})

test('the game master’s questions say whose trick it is', () => {
  const named = PAIR.map((each, seat) => ({ ...each, name: ['Ysolde', 'Rival'][seat] }))
  const asking = (dice, answers) => () =>
    play(named, [[[described, cast(0)], dice, answers]], { refereed: true })
  expect(asking([], [])).toThrow('Ysolde tries a trick on Rival')
  expect(asking([1, 12], ['DEX save'])).toThrow(/Rival fails to save .* Ysolde’s trick/)
  expect(() => ruled([], [])).toThrow('Seat 1 tries a trick on Seat 2')
})

test('a disallowed trick costs no dice', () => {
  expect(ruled([6], ['Disallow'])).toMatchObject({ hp: [13, 20], fatigue: [0, 1] })
})

test('without a game master a trick cannot be described', () => {
  expect(() => play(PAIR, [[[described, WAIT]]])).toThrow('needs a game master')
})
