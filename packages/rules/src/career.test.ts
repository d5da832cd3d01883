import fc from 'fast-check'
import { expect, test } from 'vitest'
import { afterDuel, NEW_CAREER, progressOf, rankOf, requirementOf } from './career.ts'
import { atLeast, RANKS } from './ranks.ts'

const VERDICTS = { W: 'win', L: 'defeat', D: 'draw' }
const career = (results) =>
  [...results].map((letter) => VERDICTS[letter]).reduce(afterDuel, NEW_CAREER)
const times = (count, letter) => letter.repeat(count)

test.each([
  [4, 0, 'basic'],
  [5, 3, 'skilled'],
  [6, 3, 'expert'],
  [9, 3, 'master'],
  [12, 3, 'grand-master'],
  [5, 0, 'grand-master'],
])('over the whole record, %i wins and %i defeats make %s', (wins, defeats, rank) => {
  expect(rankOf(career(times(wins, 'W') + times(defeats, 'L')), null, 'whole')).toBe(rank)
})

test.each([
  [4, 'basic'],
  [5, 'skilled'],
  [7, 'skilled'],
  [8, 'expert'],
  [12, 'master'],
  [16, 'grand-master'],
])('on the ladder, defeats count as at least four: %i straight wins make %s', (wins, rank) => {
  expect(rankOf(career(times(wins, 'W')), null, 'recent')).toBe(rank)
})

test('the ladder forgets all but the last twenty duels, and Skilled is for good', () => {
  expect(rankOf(career(times(50, 'L') + times(16, 'W')), null, 'recent')).toBe('grand-master')
  expect(rankOf(career(times(50, 'W') + times(20, 'L')), null, 'recent')).toBe('skilled')
})

test('a diploma gives its rank whatever the record, and holds nobody back', () => {
  expect(rankOf(career('LLLL'), 'master', 'recent')).toBe('master')
  expect(rankOf(career(times(16, 'W')), 'skilled', 'recent')).toBe('grand-master')
})

test.each(['recent', 'whole'])(
  'the fewest wins told for a rank are what it takes: %s',
  (period) => {
    for (const rank of RANKS.slice(1)) {
      const wins = Number(/\d+/.exec(requirementOf(rank, period)))
      const reaches = (count) => atLeast(rankOf(career(times(count, 'W')), null, period), rank)
      expect([reaches(wins - 1), reaches(wins)]).toEqual([false, true])
    }
  },
)

test('progress is told in words', () => {
  expect(progressOf(career('WLWW'), null, 'recent').text).toBe('2 more wins to Skilled')
  expect(progressOf(career(times(7, 'W')), null, 'recent').text).toBe('1 more win to Expert')
  expect(progressOf(NEW_CAREER, 'grand-master', 'recent')).toBeNull()
})

test('the promised wins bring the promised promotion', () => {
  const results = fc.string({
    unit: fc.constantFrom('W', 'W', 'L', 'D'),
    maxLength: 60,
    size: 'max',
  })
  const kept = fc.property(results, fc.constantFrom('recent', 'whole'), (past, reckoning) => {
    const rankAfter = (wins) => rankOf(career(past + times(wins, 'W')), null, reckoning)
    const progress = progressOf(career(past), null, reckoning)
    if (!progress) return rankAfter(0) === 'grand-master'
    return rankAfter(progress.wins) === progress.next && !atLeast(rankAfter(0), progress.next)
  })
  fc.assert(kept, { seed: 14 })
})
