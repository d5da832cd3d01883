import { expect, test } from 'vitest'
import { AT_A_TABLE, cast, play, trick } from './fixtures/play.ts'

const GUARD = { action: 'guard' }
const step = (way) => ({ action: 'step', step: way, target: 1 })
// Seat 1 looses an arrow that Armor always stops.
const ARCHERY = [{ armor: 1 }, { weapon: 'bow' }]
const ARROW = { action: 'strike', target: 0 }
const quick = (move) => [
  [move, ARROW],
  [1, 20, 1],
]
const rounds = (moves, rules, version) => play(ARCHERY, moves.map(quick), rules, version)

test('the first round spent hanging back is free, and each after it costs 2 more, to HP and then WIL', () => {
  const after = (count) => rounds(Array(count).fill(GUARD))
  expect([1, 2, 3, 4].map((count) => after(count).hp[0])).toEqual([20, 18, 14, 8])
  expect(after(6).told).toContain('Ash hangs back again, and falters for 10, 10 of it to WIL.')
  expect(after(7).result).toEqual({ winner: 1, by: 'defeat' })
})

test('closing in is not counted, and wipes nothing out', () => {
  expect(rounds([step('away'), step('closer')]).hp[0]).toBe(20)
  expect(rounds([step('away'), step('closer'), step('away')]).hp[0]).toBe(18)
})

test('a step there and back is no advance', () => {
  const dance = [[{ ...step('closer'), second: step('away') }, ARROW], [1]]
  expect(play(ARCHERY, [dance, dance]).hp[0]).toBe(18)
})

test('an attack in either action starts the count again', () => {
  const riposte = [
    [{ ...GUARD, second: cast(1, 'fast') }, ARROW],
    [1, 1, 2],
  ]
  expect(play(ARCHERY, [quick(GUARD), riposte, quick(GUARD)]).hp[0]).toBe(20)
})

test('a round lost to a stun is not counted', () => {
  const stunned = [
    [GUARD, trick(0, 'stun')],
    [1, 20, 1, 20],
  ]
  expect(play(ARCHERY, [stunned, [[{ action: 'wait' }, ARROW], [1]]]).hp[0]).toBe(20)
})

test('nobody falters at a game master’s table, or in version 1', () => {
  expect(rounds([GUARD, GUARD], AT_A_TABLE).hp[0]).toBe(20)
  expect(rounds([GUARD, GUARD], {}, 1).hp[0]).toBe(20)
})
