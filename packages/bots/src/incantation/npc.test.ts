import { expect, test } from 'vitest'
import { series, spar } from '../spar.ts'
import { rackStandings } from './rack.ts'
import { incantationTrial } from './trial.ts'

const { discipline, thoughtful, simple } = incantationTrial

test('the default duel is even, and lasts 4 to 15 rounds', () => {
  const strategies = [thoughtful, thoughtful]
  const { firstSeatWins, rounds } = series({ discipline, strategies }, 60)
  expect(Math.abs(firstSeatWins - 0.5)).toBeLessThan(0.15)
  expect(rounds.p10).toBeGreaterThanOrEqual(4)
  expect(rounds.p90).toBeLessThanOrEqual(15)
}, 60_000)

test.each(Object.keys(simple))(
  '“%s” does not beat the thoughtful mix',
  (name) => {
    const strategies = [simple[name], thoughtful]
    expect(series({ discipline, strategies }, 60).firstSeatWins).toBeLessThan(0.5)
  },
  60_000,
)

test('no wand of the rack is far ahead of the others, or far behind', () => {
  const standings = rackStandings(150)
  expect(standings.reduce((sum, { kits }) => sum + kits, 0)).toBe(4 * 150)
  for (const { wins } of standings) expect(Math.abs(wins - 0.5)).toBeLessThan(0.15)
}, 60_000)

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
