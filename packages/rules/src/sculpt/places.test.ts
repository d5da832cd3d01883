import { expect, test } from 'vitest'
import { disciplineById } from '../disciplines.ts'
import { play, WAIT } from './fixtures/play.ts'

function placesOf(sides, range, version) {
  const { setup, start } = disciplineById('sculpt', version)
  const { duelists } = start(
    setup.parse({ rules: { range }, duelists: sides.map((side) => ({ side })) }),
  )
  return duelists.map(({ place }) => place)
}

test.each([3, 4, 5, 8])(
  '%i sides start no nearer to each other than the starting range',
  (count) => {
    const sides = Array.from({ length: 8 }, (_, seat) => seat % count)
    for (const [range, least] of [
      ['near', 1],
      ['far', 2],
    ]) {
      const places = placesOf(sides, range)
      const gaps = places.flatMap((place, seat) =>
        places.flatMap((other, foe) => (sides[foe] === sides[seat] ? [] : Math.abs(place - other))),
      )
      expect([Math.min(...gaps), Math.min(...places) >= 0]).toEqual([least, true])
    }
  },
)

test('the longer hall has its walls further out', () => {
  const away = [[WAIT, { action: 'step', step: 'away', target: 0 }, WAIT]]
  expect(play([{}, {}, {}], [away]).places).toEqual([2, 4, 1])
  expect(() => play([{}, {}, {}], [away, away])).toThrow('your back is to the wall')
})

test('in version 1 a third side shares the first one’s place', () => {
  expect(placesOf([0, 1, 2], 'far', 1)).toEqual([0, 3, 0])
})
