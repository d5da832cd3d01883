import fc from 'fast-check'
import { expect, test } from 'vitest'
import { toldApart } from './namesakes.ts'

test.each([
  [
    ['Ash', 'Birch'],
    ['Ash', 'Birch'],
  ],
  [
    ['Ash', 'ASH', 'Birch'],
    ['Ash 1', 'ASH 2', 'Birch'],
  ],
  [
    ['Ash', 'A\u200bsh'],
    ['Ash 1', 'A\u200bsh 2'],
  ],
  [
    ['Ash', 'Ash', 'Ash 2'],
    ['Ash 1', 'Ash 2', 'Ash 2 3'],
  ],
])('%j are told as %j', (names, told) => expect(toldApart(names)).toEqual(told))

test('no two seats are ever told alike', () => {
  const names = fc.array(fc.constantFrom('Ash', 'Ash 1', 'Ash 2', 'Ash 1 2'), { maxLength: 8 })
  fc.assert(
    fc.property(names, (all) => new Set(toldApart(all)).size === all.length),
    { seed: 1 },
  )
})
