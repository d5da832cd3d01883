import { expect, test } from 'vitest'
import { wizardlyAnalyst } from './analyst.ts'
import { bestPlay, ownLibrary, playtest } from './playtest.ts'
import { archmage, mentalist, searcher } from './thinkers.ts'

const library = ownLibrary()
const { solution } = await library.consult(wizardlyAnalyst, 'level')
const run = (players, count, setup = {}) => playtest({ library, players, setup }, count)
const wins = async (...terms) => (await run(...terms)).firstSeatWins

test('the Mentalist stays within three points of even against the Archmage', async () => {
  expect(Math.abs((await wins([mentalist, archmage], 1000)) - 0.5)).toBeLessThan(0.03)
})

test('the search is not far behind the solution, where both apply', async () => {
  expect(await wins([searcher, bestPlay(solution)], 300)).toBeGreaterThan(0.4)
})
