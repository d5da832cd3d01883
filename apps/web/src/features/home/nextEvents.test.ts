import { expect, test } from 'vitest'
import { eventsIn } from './nextEvents.ts'

const event = (id, status, startsAt = null) => ({ id, status, startsAt })
const shown = (yours, current) => eventsIn({ yours, current }).map(({ id }) => id)

test('the viewer’s own running event comes first, and then the soonest to begin', () => {
  const current = [
    event('undated', 'open'),
    event('later', 'open', 2000),
    event('sooner', 'open', 1000),
    event('theirs', 'running'),
  ]
  expect(shown([event('won', 'over'), event('league', 'running')], current)).toEqual([
    'league',
    'sooner',
  ])
  expect(shown([], current)).toEqual(['theirs', 'sooner'])
  expect(shown([event('won', 'over'), event('off', 'cancelled')], [])).toEqual([])
})
