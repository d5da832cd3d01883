import { expect, test } from 'vitest'
import { spar } from './fixtures/spar.ts'

const completed = (rounds) => {
  const { stroke } = spar(rounds).exchanges[0].plays[0]
  return stroke?.complete ? stroke.stroke : null
}

test('Swish, Dodge, Flick is the Pixie Kiss, worth 1 Prestige', () => {
  const kiss = ['swish parry', 'dodge swish', 'flick parry']
  expect(completed(kiss)).toBe('pixie-kiss')
  expect(spar(kiss).prestige[0]).toBe(1 - 1 + 0 + 1)
})

test('Feint, Lunge, Parry is the Scorpion, and a Nil does not break it', () => {
  const scorpion = ['feint dodge', 'lunge flick', 'parry dodge']
  expect(completed(scorpion)).toBe('scorpion')
  expect(spar(scorpion).prestige[0]).toBe(1 + 2 - 1 + 1)
})

test.each([
  ['first', ['swish dodge', 'dodge swish', 'flick parry']],
  ['second', ['swish parry', 'dodge flick', 'flick parry']],
  ['third', ['swish parry', 'dodge swish', 'flick lunge']],
])('a stroke is broken when its %s move is beaten', (_, rounds) => {
  expect(completed(rounds)).toBeNull()
})

test('a fumbled move starts no stroke, even in a Nil', () => {
  expect(completed(['lunge parry', 'swish -', 'dodge swish', 'flick parry'])).toBeNull()
})

test('another move or a missed round in between breaks a stroke', () => {
  expect(completed(['swish parry', 'dodge swish', 'parry parry', 'flick parry'])).toBeNull()
  expect(completed(['swish parry', 'dodge swish', '- -', 'flick parry'])).toBeNull()
})

test('the move that breaks off one stroke may start another', () => {
  expect(completed(['feint dodge', 'swish parry', 'dodge swish', 'flick parry'])).toBe('pixie-kiss')
})
