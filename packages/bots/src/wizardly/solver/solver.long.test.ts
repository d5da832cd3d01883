import { wizardly } from '@wandplay/rules/wizardly'
import { describe, expect, test } from 'vitest'
import { wizardlyAnalyst } from '../analyst.ts'
import { bestPlay, ownLibrary, playtest, randomLegal } from '../playtest.ts'
import { againstBestResponse } from './best-response.ts'
import { Board } from './board.ts'
import { Solution } from './solution.ts'
import { solve } from './solve.ts'

const library = ownLibrary()
const solved = async (variant) => (await library.consult(wizardlyAnalyst, variant)).solution
const opening = (setup = {}) => wizardly.start(wizardly.setup.parse(setup))
const expectNear = (figure, wanted, margin) =>
  expect(Math.abs(figure - wanted)).toBeLessThan(margin)

describe('the level duel agrees with a separate solver', () => {
  test('on beating random legal moves', async () => {
    const players = [bestPlay(await solved('level')), randomLegal]
    expectNear((await playtest({ library, players }, 2000)).firstSeatWins, 0.74, 0.03)
  })

  test.each([
    ['skilled', 0.54],
    ['expert', 0.78],
  ])('on what it is worth to be %s', (rank, chance) => {
    const board = new Board({ ranks: [rank, 'basic'] })
    const duel = opening({ duelists: [{ rank }, {}] })
    expectNear(new Solution(board, solve(board)).winChance(duel), chance, 0.006)
  })
})

describe.each([
  { variant: 'level', disgrace: false, rounds: 20, onPrestige: 0 },
  { variant: 'disgrace', disgrace: true, rounds: 14, onPrestige: 0.5 },
])('the $variant solution', ({ variant, disgrace, rounds, onPrestige }) => {
  const rules = { disgrace, roundLimit: null }

  test('gives a best response less than a fifth of a point', async () => {
    const chance = againstBestResponse(await solved(variant), { disgrace }, 1)
    expect(chance).toBeGreaterThan(0.498)
    expect(chance).toBeLessThan(0.5001)
  })

  test('lasts as long against itself, and ends on Prestige as often, as a separate solver found', async () => {
    const best = bestPlay(await solved(variant))
    const played = await playtest({ library, players: [best, best], setup: { rules } }, 1000)
    const share = played.mean(({ result }) => result.by !== 'stun')
    expectNear(played.rounds, rounds, 1.5)
    expectNear(share, onPrestige, 0.07)
  })
})

test('the best response does find the holes in a solution that has them', async () => {
  // The level solution knows nothing of Disgrace.
  expect(againstBestResponse(await solved('level'), { disgrace: true }, 0)).toBeLessThan(0.45)
})
