import { wizardly } from '@wandplay/rules/wizardly'
import { expect, test } from 'vitest'
import { wandIsDown } from './poses.ts'

/** Where the second seat's wand is at each strike and impact of the last round, then at rest. */
function wandThrough(rounds, rank = 'basic') {
  let duel = wizardly.start(wizardly.setup.parse({ duelists: [{ rank }, { rank }] }))
  let events = []
  for (const moves of rounds) {
    const resolved = wizardly.resolve(duel, moves, { roll: () => 1, answers: [] })
    duel = resolved.state
    events = resolved.events
  }
  const beats = events.flatMap((_, exchange) =>
    ['strike', 'impact'].map((phase) => ({ exchange, phase })),
  )
  return [...beats, null].map((beat) =>
    wandIsDown(duel.duelists[1], 1, events, beat) ? 'floor' : 'hand',
  )
}

const DISARMING = ['lunge', 'flick']

test('the wand flies when the Lunge lands, and stays down', () => {
  expect(wandThrough([DISARMING])).toEqual(['hand', 'floor', 'floor'])
})

test('a Dodge picks the wand up', () => {
  expect(wandThrough([DISARMING, ['parry', 'dodge']])).toEqual(['floor', 'hand', 'hand'])
})

test.each(['swish', null])('the wand lies through a fumble (%s)', (move) => {
  expect(wandThrough([DISARMING, ['parry', move]])).toEqual(['floor', 'floor', 'floor'])
})

test('a Master keeps the wand for their second move', () => {
  const wand = wandThrough([['lunge', ['flick', 'swish']]], 'master')
  expect(wand).toEqual(['hand', 'hand', 'hand', 'floor', 'floor'])
})
