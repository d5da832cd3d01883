import { expect, test } from 'vitest'
import { nextEnd, nextName } from './following.ts'

test.each([
  ['Season 9', 'Season 10'],
  ['Winter 2030', 'Winter 2030 #2'],
  ['Winter 2030 #2', 'Winter 2030 #3'],
  ['🪄'.repeat(30), `${'🪄'.repeat(27)} #2`],
])('%s is followed by %s', (name, next) => expect(nextName(name)).toBe(next))

test.each([
  ['two months', '2030-01-01T00:00+01:00', '2030-03-01T00:00+01:00', '2030-05-01T00:00+02:00'],
  ['February', '2030-02-01T00:00+01:00', '2030-03-01T00:00+01:00', '2030-04-01T00:00+02:00'],
  ['four weeks', '2030-02-04T19:00+01:00', '2030-03-04T19:00+01:00', '2030-04-01T19:00+02:00'],
  ['a short week', '2030-03-25T19:00+01:00', '2030-04-01T19:00+02:00', '2030-04-08T19:00+02:00'],
  ['36 hours', '2030-01-01T00:00+01:00', '2030-01-02T12:00+01:00', '2030-01-04T00:00+01:00'],
  ['a late start', '2030-01-09T20:17+01:00', '2030-03-01T00:00+01:00', '2030-05-01T00:00+02:00'],
])('the season after %s keeps to Oslo’s calendar', (_, start, end, next) => {
  const season = { startsAt: new Date(start), endsAt: new Date(end), timeZone: 'Europe/Oslo' }
  expect(nextEnd(season)).toEqual(new Date(next))
})
