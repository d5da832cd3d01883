import { expect, test } from 'vitest'
import { describeResult } from './result.ts'

test.each([
  [{ winner: 0, by: 'stun' }, 'Ash and Birch win by a stun.'],
  [{ winner: 0, by: 'defeat' }, 'Ash and Birch win with no foe left standing.'],
  [{ winner: 1, by: 'defeat' }, 'Cedar wins as the last left standing.'],
  [{ winner: 1, by: 'prestige' }, 'Cedar wins on Prestige.'],
  [{ winner: null, by: 'limit' }, 'A draw, at the round limit.'],
  [{ winner: null, by: 'abort' }, 'The duel was called off.'],
])('%j names the whole winning side and the reason', (result, sentence) => {
  expect(describeResult(result, ['Ash', 'Birch', 'Cedar'], [0, 0, 1])).toBe(sentence)
})
