import { expect, test } from 'vitest'
import { duelTitle } from './seats.ts'

const seat = (side, name) => ({ side, player: name ? { name } : null, rating: null })

test('a crowd is billed by side, and namesakes by their seats', () => {
  const seats = [seat(0, 'Ash'), seat(1, 'Imp'), seat(0, null), seat(1, 'Imp')]
  expect(duelTitle({ seats })).toBe('Ash and Open seat vs Imp 2 and Imp 4')
})
