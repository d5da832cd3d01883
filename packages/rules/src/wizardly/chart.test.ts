import { expect, test } from 'vitest'
import { matchups } from './chart.ts'
import { spar } from './fixtures/spar.ts'

test.each([
  ['dodge', 'lunge'],
  ['dodge', 'swish'],
  ['feint', 'dodge'],
  ['feint', 'lunge'],
  ['parry', 'feint'],
  ['parry', 'lunge'],
  ['flick', 'dodge'],
  ['flick', 'feint'],
  ['flick', 'parry'],
  ['lunge', 'flick'],
  ['lunge', 'swish'],
  ['swish', 'feint'],
  ['swish', 'parry'],
])('%s beats %s, whichever seat plays it', (better, worse) => {
  expect(spar([`${better} ${worse}`]).winners).toEqual([0])
  expect(spar([`${worse} ${better}`]).winners).toEqual([1])
})

test.each(['dodge dodge', 'dodge parry', 'parry dodge', 'parry parry'])(
  '%s is a Nil, which costs each 1 Prestige',
  (round) => {
    expect(spar([round])).toMatchObject({ winners: [null], prestige: [-1, -1], damage: [0, 0] })
  },
)

test.each([
  'feint feint',
  'flick flick',
  'lunge lunge',
  'swish swish',
  'flick swish',
  'swish flick',
])('%s goes to the faster duelist', (round) => {
  expect(spar([`${round} 5 2`]).winners).toEqual([0])
  expect(spar([`${round} 2 5`]).winners).toEqual([1])
})

test('a move’s matchups are its row of the chart', () => {
  expect(matchups('feint')).toEqual({
    beats: ['dodge', 'lunge'],
    losesTo: ['parry', 'flick', 'swish'],
    races: ['feint'],
    cancels: [],
  })
  expect(matchups('parry').cancels).toEqual(['dodge', 'parry'])
})
