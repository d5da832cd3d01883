import { expect, test } from 'vitest'
import { AT_A_TABLE, cast, play, WAIT } from './fixtures/play.ts'

const told = (target, moves, dice) => play([{}, target], [[moves, dice]]).told

test.each([
  [{ armor: 2 }, 'range', WAIT, 'for 5. Birch’s Armor stops 2. Birch takes 3.'],
  [
    { armor: 3 },
    'piercing',
    WAIT,
    'for 5. It pierces 1 of Birch’s Armor, and the rest stops 2. Birch takes 3.',
  ],
  [{ armor: 1 }, 'piercing', WAIT, 'for 5. It pierces all of Birch’s Armor. Birch takes 5.'],
  [{ armor: 1 }, 'range', { action: 'guard' }, 'stops 1. A guard halves the rest. Birch takes 2.'],
  [{ armor: 0 }, 'range', WAIT, 'for 5. Birch takes 5.'],
  [{ armor: 2, veiled: true }, 'piercing', WAIT, 'for 5. Birch is hit.'],
])('against %j, a %s bolt is accounted for', (target, tag, reply, account) => {
  expect(told(target, [cast(1, tag), reply], [3, 1])).toContain(account)
})

test('armor stops no more than there was', () => {
  expect(told({ armor: 3 }, [cast(1), WAIT], [1])).toContain('stops 2. Birch takes no damage.')
})

test('a burn is one hit', () => {
  const rounds = [
    [
      [cast(1, 'fire'), WAIT],
      [1, 2],
    ],
    [[WAIT, WAIT]],
  ]
  const burnt = (version) => play([{}, { hp: 30 }], rounds, AT_A_TABLE, version).told
  expect(burnt()).toMatch(/waits\. Birch burns for 2\.$/)
  expect(burnt(1)).toMatch(/Birch burns for 2\. Birch takes 2\.$/)
})

test('a full pack gains no Fatigue', () => {
  expect(told({ gear: 8 }, [cast(1, 'lightning'), WAIT], [1, 2, 1])).toContain(
    'Birch has no slot left',
  )
})
