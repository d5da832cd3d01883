import { expect, test } from 'vitest'
import { disciplineById } from '../disciplines.ts'
import { fields } from '../schema.ts'
import { roster, SEAT_FIELDS } from './setup.ts'
import { alliesOf, foesOf, healthiestSide, lastSideStanding, putOut, sidesOf } from './sides.ts'

const party = [0, 0, 1, 1].map((side) => ({ side, out: null, share: 1 }))

test('one who leaves a side of several leaves it fighting', () => {
  const left = putOut(party, [2], 'resignation')
  expect(lastSideStanding(left, 'resignation')).toBeNull()
  expect([foesOf(left, 0), alliesOf(left, 0)]).toEqual([[3], [1]])
  expect(lastSideStanding(putOut(left, [3], 'defeat'), 'defeat')).toEqual({
    winner: 0,
    by: 'defeat',
  })
})

test('sides that fall together draw', () => {
  expect(lastSideStanding(putOut(party, [0, 1, 2, 3], 'defeat'), 'defeat').winner).toBeNull()
})

test('at the limit the healthier side wins, counting the fallen as nothing', () => {
  const winner = (shares, fallen = []) => {
    const hurt = party.map((each, seat) => ({ ...each, share: shares[seat] }))
    return healthiestSide(putOut(hurt, fallen, 'defeat'), ({ share }) => share).winner
  }
  expect(winner([0.6, 0.6, 1, 1], [3])).toBe(0)
  expect(winner([0.1, 0.2, 0.3, 0])).toBeNull()
})

test('a roster has two to twelve duelists, on two sides or more', () => {
  const schema = roster(fields(SEAT_FIELDS))
  expect(sidesOf({ duelists: schema.parse(undefined) })).toEqual([0, 1])
  for (const duelists of [[{}], Array(13).fill({}), [{ side: 1 }, { side: 1 }]]) {
    expect(schema.safeParse(duelists).success).toBe(false)
  }
})

test('a seat that names no side is nobody’s ally', () => {
  expect(sidesOf({ duelists: [{ side: 2 }, {}, {}, {}] })).toEqual([2, 1, 3, 4])
  expect(sidesOf({ duelists: [{ side: 7 }, ...Array(7).fill({})] })).toEqual([
    7, 1, 2, 3, 4, 5, 6, 0,
  ])
})

test.each(['incantation', 'sculpt'])('in %s, a seat that names no side is nobody’s ally', (id) => {
  const sidesUnder = (version) => {
    const { setup, start, scene } = disciplineById(id, version)
    const { duelists } = scene(start(setup.parse({ duelists: [{ side: 1 }, {}] })))
    return duelists.map(({ side }) => side)
  }
  expect(sidesUnder(undefined)).toEqual([1, 2])
  expect(sidesUnder(1)).toEqual([1, 1])
})
