import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readNotation, rollNotation } from './dice-notation.ts'

const rolled = (typed, values) => rollNotation(readNotation(typed), () => values.shift())

test.each([
  ['d20+3', [11], 14, 'd20 + 3'],
  ['2D6 - 1', [4, 2], 5, '2d6 − 1'],
  ['1d8 + 2d4', [8, 1, 3], 12, 'd8 + 2d4'],
  ['4dF', [1, 2, 3, 3], 1, '4dF'],
  ['d%', [100], 100, 'd%'],
  [' 2 d 6\u00a0−\t1d4 – 2 ', [6, 6, 3], 7, '2d6 − d4 − 2'],
  ['-1 + d4', [1], 0, '−1 + d4'],
  ['２ｄ６＋１', [1, 1], 3, '2d6 + 1'],
  ['4d6kh3', [3, 1, 5, 1], 9, '4d6kh3'],
  ['2d20KL+5', [17, 4], 9, '2d20kl1 + 5'],
  ['4d6dl1', [3, 1, 5, 2], 10, '4d6kh3'],
  ['2d20 dh', [17, 4], 4, '2d20kl1'],
  ['d20 + -1', [11], 10, 'd20 − 1'],
  ['d00', [100], 100, 'd100'],
  ['3d6 * 10 + 5', [1, 2, 3], 65, '3d6×10 + 5'],
])('%s, falling %j, comes to %i', (typed, values, total, text) => {
  expect(rolled(typed, values).total).toBe(total)
  expect(values).toEqual([])
  expect(readNotation(typed).text).toBe(text)
})

test('of two equal dice, only one is dropped', () => {
  const { faces } = rolled('4d6k3', [3, 1, 5, 1])
  expect(faces.filter(({ dropped }) => dropped)).toEqual([{ sides: 6, value: 1, dropped: true }])
})

test.each([
  ['', /no dice/],
  ['7', /no dice/],
  ['d', /"d" is not dice/],
  ['d20+', /nothing after/],
  ['d20++3', /nothing after/],
  ['d20 3', /need \+ or −/],
  ['1d8 2d4', /need \+ or −/],
  ['d6²', /not dice/],
  ['2.5d6', /not dice/],
  ['0d6', /at least one/],
  ['d0', /1 to 1000 sides/],
  ['d1001', /1 to 1000 sides/],
  ['60d6+41d6', /at most 100 dice/],
  ['9'.repeat(90).concat('d6'), /at most 100 dice/],
  ['2d6k3', /Keep from 1 to 2/],
  ['2d6dl2', /Keep from 1 to 2/],
  ['d8 d4', /not dice/],
  ['d6x0', /Multiply/],
  ['d6+1000001', /at most 1000000/],
  ['d6+'.repeat(40), /100 characters/],
])('%j is refused', (typed, reason) => {
  expect(readNotation(typed).refusal).toMatch(reason)
})

test('whatever is typed is refused, or reads back from its usual form and gives a whole number', () => {
  const pieces = fc.constantFrom(...'dDfFkhlx%+-− ', 'd6', 'd20', '+2', '1', '2', '0', '10')
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 6 }), (typed) => {
      const notation = readNotation(typed)
      if ('refusal' in notation) return
      expect(readNotation(notation.text)).toEqual(notation)
      expect(rollNotation(notation, (sides) => sides).total).toSatisfy(Number.isSafeInteger)
    }),
    { seed: 20, numRuns: 2000 },
  )
})
