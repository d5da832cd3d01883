import { expect, test } from 'vitest'
import { withDie } from './pool.ts'

test.each([
  ['', 'd20', 'd20'],
  ['', 'dF', '4dF'],
  ['d6', 'd6', '2d6'],
  ['d8 + 2D4 - 1', 'd4', 'd8 + 3d4 - 1'],
  ['d100', 'd10', 'd100 + d10'],
  ['d20 - d4', 'd4', 'd20 - d4 + d4'],
])('%j and one more %s is %j', (typed, die, more) => expect(withDie(typed, die)).toBe(more))
