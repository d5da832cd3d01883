import { expect, test } from 'vitest'
import { weave } from './weave.ts'

const strand = (days, more) => ({ items: days.map((day) => ({ at: `2026-01-0${day}` })), more })
const daysOf = (...strands) => weave(...strands).map(({ at }) => Number(at.at(-1)))

test('the feed goes back only as far as both the talk and the story are known', () => {
  expect(daysOf(strand([1, 4, 8], false), strand([2, 5], false))).toEqual([1, 2, 4, 5, 8])
  expect(daysOf(strand([1, 4, 8], false), strand([2, 5], true))).toEqual([2, 4, 5, 8])
  expect(daysOf(strand([4, 8], true), strand([2, 5], true))).toEqual([4, 5, 8])
  expect(daysOf(strand([], false), strand([2, 5], true))).toEqual([2, 5])
})
