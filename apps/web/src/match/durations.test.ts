import { expect, test } from 'vitest'
import { roundLength, timeLeft } from './durations.ts'

test('a clock is named in its own unit', () => {
  const lengths = ['quick', 'days1', 'days7', 'none'].map(roundLength)
  expect(lengths).toEqual(['10 seconds', '1 day', '7 days', null])
})

test.each([
  [-3, '0 s'],
  [29.2, '30 s'],
  [61, '2 min'],
  [3599, '1 h'],
  [12_000, '3 h 20 min'],
  [86_399, '1 d'],
  [190_800, '2 d 5 h'],
])('%d seconds left read as %s', (seconds, words) => {
  expect(timeLeft(seconds)).toBe(words)
})
