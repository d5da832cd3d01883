import { expect, test } from 'vitest'
import { percent } from '../../ui/percent.ts'
import { points } from './figures.ts'

test('only a certainty is shown as one', () => {
  expect([0, 0.002, 0.722, 0.998, 1].map(percent)).toEqual(['0%', '<1%', '72%', '>99%', '100%'])
})

test('a change too small to show has no sign', () => {
  expect([-0.0001, -0.058, 0.222].map(points)).toEqual(['0', '−5.8', '+22.2'])
})
