import { chanceLook } from '@wandplay/rules/look'
import { expect, test } from 'vitest'
import { guiseAt } from './guise.ts'
import { bannerOf } from './sides.ts'

const ash = { id: 'ash', look: chanceLook('chosen'), ornaments: ['master'] }
const guisesIn = (seats, table = null) => seats.map((_, seat) => guiseAt({ seats, table }, seat))

test('a player who fills several seats has their own look in the first alone', () => {
  const [first, second, third] = guisesIn([{ player: ash }, { player: ash }, { player: ash }])
  expect(first).toEqual({ look: ash.look, ornaments: ['master'] })
  expect(second.look).not.toEqual(first.look)
  expect(third.look).not.toEqual(second.look)
})

test('a character looks the same in any seat, whoever plays them, and wears no player’s medal', () => {
  const cast = [
    { player: ash, character: 'Oriel' },
    { player: { id: 'birch' }, character: 'Oriel' },
  ]
  const guise = { look: chanceLook('Oriel') }
  expect(guisesIn(cast, { id: 'friday' })).toEqual([guise, guise])
})

test('each of twelve sides has a shape of its own', () => {
  expect(new Set(Array.from({ length: 12 }, (_, side) => bannerOf(side).shape)).size).toBe(12)
})
