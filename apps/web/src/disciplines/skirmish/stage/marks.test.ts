import { expect, test } from 'vitest'
import { marksOf, wingsOf } from './marks.ts'
import { marksIn } from './poses.ts'

const LINE_UPS = [
  [0, 1],
  [0, 1, 2],
  [0, 1, 0, 1, 0, 1],
  [0, 1, 1, 1, 1, 1, 1, 1],
  [0, 1, 2, 3, 4, 5, 6, 7],
  [3, 3, 7, 0, 7],
]

test('a side keeps to one wing, and the wings are as even as that allows', () => {
  expect(wingsOf([0, 1, 0, 1])).toEqual([
    [0, 2],
    [1, 3],
  ])
  expect(wingsOf([0, 1, 2, 0])).toEqual([
    [0, 3],
    [1, 2],
  ])
})

test.each(LINE_UPS.map((sides) => [sides]))('the sides %j stand apart and in view', (sides) => {
  for (const distance of [undefined, 0, 1]) {
    const { marks, span } = marksOf(
      sides,
      sides.map(() => distance),
    )
    const xs = marks.map(({ x }) => x).toSorted((a, b) => a - b)
    expect(xs).toHaveLength(sides.length)
    for (const x of xs) expect(Math.abs(x) + 80).toBeLessThan(span / 2)
    for (const [place, x] of xs.slice(1).entries()) expect(x - xs[place]).toBeGreaterThan(80)
  }
})

test('a caster turns to a target behind them, and a swordsman closes in', () => {
  const { marks } = marksOf([0, 1, 0], [0, 1, 1])
  expect(marksIn({ caster: 0, targets: [2], manner: 'heal' }, marks)[0]).toEqual({
    ...marks[0],
    facing: -1,
  })
  expect(marksIn({ caster: 2, targets: [1], manner: 'swing' }, marks)[2].x).toBeGreaterThan(
    marks[0].x,
  )
})

test('twelve take up little more of the hall than eight, with room for a dragon’s tail', () => {
  const even = (count) => Array.from({ length: count }, (_, seat) => seat % 2)
  const { span } = marksOf(even(12), [])
  expect(span).toBeLessThan(1.15 * marksOf(even(8), []).span)
  expect(marksOf(even(12), [], Array(12).fill(1.15)).span).toBeGreaterThan(span + 100)
})
