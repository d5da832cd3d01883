import { expect, test } from 'vitest'
import { meanRow, shareRow } from './figures.ts'

const won = (wins, duels) => Array.from({ length: duels }, (_, duel) => Number(duel < wins))

test('a share has Wilson’s interval, and is held against its target', () => {
  expect(shareRow('A', won(60, 100), [0.6, 1])).toEqual([
    'A',
    '60%',
    '50 to 69%',
    100,
    '60% or more',
    'Met',
  ])
  expect(shareRow('B', won(0, 20), [0.45, 0.55])).toEqual([
    'B',
    '0%',
    '0 to 16%',
    20,
    '45 to 55%',
    '**Missed**',
  ])
})

test('a mean has the normal interval', () => {
  expect(meanRow('C', [4, 6, 8, 10], [5, 15])).toEqual([
    'C',
    '7.0',
    '4.5 to 9.5',
    4,
    '5 to 15',
    'Met',
  ])
})
