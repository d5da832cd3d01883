import { expect, test } from 'vitest'
import { spar } from '../spar.ts'
import { incantationTrial } from './trial.ts'

const { discipline, thoughtful } = incantationTrial

test('among eight seats it never slips, and never aims at a friend', () => {
  const duelists = Array.from({ length: 8 }, (_, seat) => ({ side: seat % 2, hp: 40 }))
  const strategies = duelists.map(() => thoughtful)
  const { result, rounds } = spar({ discipline, setup: { duelists }, strategies, seed: 'eight' })
  const events = rounds.flatMap((round) => round.events)
  const aimed = events.filter(({ spell }) => spell?.aimed)
  expect(result.by).toBe('defeat')
  expect(events.filter(({ cause }) => cause && cause !== 'die')).toEqual([])
  expect(aimed.length).toBeGreaterThan(0)
  expect(aimed.filter(({ seat, targets }) => targets[0] % 2 === seat % 2)).toEqual([])
})
