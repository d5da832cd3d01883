import { expect, test } from 'vitest'
import { spar } from './fixtures/spar.ts'

test.each([
  ['dodge swish', { prestige: [-1, -2], damage: [0, 0], initiative: [0, 0] }],
  ['feint dodge', { prestige: [1, -1], damage: [0, 3], initiative: [2, 0] }],
  ['parry lunge', { prestige: [0, -1], damage: [0, 0], initiative: [1, 0] }],
  ['flick feint', { prestige: [0, 0], damage: [0, 3], initiative: [0, 0] }],
  ['lunge swish', { prestige: [2, 0], damage: [0, 9], initiative: [0, 0] }],
  ['swish parry', { prestige: [1, 0], damage: [0, 6], initiative: [0, -2] }],
])('in %s, only the first move has its effects', (round, effects) => {
  expect(spar([round])).toMatchObject(effects)
})

test('a hit is a tenth of the striker’s own HP, rounded up before hits are counted', () => {
  expect(spar(['lunge flick'], { duelists: [{ hp: 21 }, { hp: 90 }] }).damage).toEqual([0, 9])
})

test('a wounded striker hits as hard as a fresh one', () => {
  expect(spar(['flick lunge', 'dodge parry', 'flick dodge']).damage).toEqual([9, 3])
})

test('a wand’s plus counts once, however many hits there are', () => {
  expect(spar(['lunge flick'], { duelists: [{ wand: 2 }, { wand: 4 }] }).damage).toEqual([0, 11])
})

test('a wand’s plus adds nothing to a move without hits', () => {
  expect(spar(['parry lunge'], { duelists: [{ wand: 4 }, {}] }).damage).toEqual([0, 0])
})
