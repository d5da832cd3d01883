import { expect, test } from 'vitest'
import { spar } from './fixtures/spar.ts'

/** What the rules cost seat 0 over these rounds. */
const cost = (rules, rounds) => spar(rounds).prestige[0] - spar(rounds, { rules }).prestige[0]

const caldwen = { caldwen: true }
const gentlefolk = { gentlefolk: true }

test('repeats are free by default', () => {
  expect(spar(['flick parry', 'flick parry']).prestige).toEqual([0, 0])
})

test('Caldwen costs 1 Prestige for a move used before, however long ago', () => {
  expect(cost(caldwen, ['flick parry', 'swish parry', 'flick parry'])).toBe(1)
})

test('Caldwen forgets once all six moves are used, and no sooner', () => {
  const five = ['feint parry', 'lunge parry', 'parry parry', 'swish parry', 'dodge parry']
  expect(cost(caldwen, [...five, 'dodge parry'])).toBe(1)
  expect(cost(caldwen, [...five, 'flick parry', 'flick parry', 'dodge parry'])).toBe(0)
})

test('Gentlefolk costs 1 Prestige only for the same move twice running', () => {
  expect(cost(gentlefolk, ['flick parry', 'flick parry'])).toBe(1)
  expect(cost(gentlefolk, ['flick parry', 'swish parry', 'flick parry'])).toBe(0)
})

test('the two penalties add up', () => {
  expect(cost({ ...caldwen, ...gentlefolk }, ['flick parry', 'flick parry'])).toBe(2)
})

test('fumbled and forced moves count as played', () => {
  expect(cost(gentlefolk, ['feint parry', 'parry flick', 'parry flick'])).toBe(1)
  expect(cost(caldwen, ['dodge parry', 'flick lunge', 'dodge parry'])).toBe(1)
})

test('a missed round separates two equal moves, and uses none', () => {
  const rounds = ['flick parry', '- flick', '- flick', 'flick parry']
  expect(cost(gentlefolk, rounds)).toBe(0)
  expect(cost(caldwen, rounds)).toBe(1)
})
