import { expect, test } from 'vitest'
import { npc } from './npc.ts'

test('the NPC throws one d6, and plays the move that the article numbers so', () => {
  const thrown = []
  const moves = [1, 2, 3, 4, 5, 6].map((face) =>
    // It is given no view: it heeds neither its duty nor its opponent.
    npc.choose(null, (sides) => {
      thrown.push(sides)
      return face
    }),
  )
  expect(moves).toEqual(['dodge', 'feint', 'parry', 'flick', 'lunge', 'swish'])
  expect(thrown).toEqual([6, 6, 6, 6, 6, 6])
})
