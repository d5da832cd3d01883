import { sumOf } from '@wandplay/rules'
import { breaksDuty, wizardly } from '@wandplay/rules/wizardly'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { wizardlyAnalyst } from '../analyst.ts'
import { chancesAgainst, chancesWith } from '../dilemma.ts'
import { expected, outcomesIn, scoreOf } from '../outcomes.ts'
import { ownLibrary, playtest, randomLegal } from '../playtest.ts'
import { MatrixGame } from './matrix-game.ts'

const library = ownLibrary()
const solved = async (variant) => (await library.consult(wizardlyAnalyst, variant)).solution
const opening = (setup = {}) => wizardly.start(wizardly.setup.parse(setup))
const expectNear = (figure, wanted, margin) =>
  expect(Math.abs(figure - wanted)).toBeLessThan(margin)

test('in any matrix game, each mix holds the other player to the value', () => {
  const size = fc.integer({ min: 1, max: 12 })
  // Few different payoffs make many ties, which is where the simplex method can go wrong.
  const cells = fc.array(fc.constantFrom(0, 0.25, 0.5, 1), { minLength: 144, maxLength: 144 })
  const holds = fc.property(size, size, cells, (rows, columns, all) => {
    const payoffs = Float64Array.from(all.slice(0, rows * columns))
    const game = new MatrixGame(rows, columns)
    const value = game.solve(payoffs)
    const [picks, replies] = game.mixes()
    expect(sumOf(picks)).toBeCloseTo(1, 8)
    expect(sumOf(replies)).toBeCloseTo(1, 8)
    expect(Math.min(...chancesWith({ replies, payoffs }, picks))).toBeCloseTo(value, 8)
    expect(Math.max(...chancesAgainst({ picks, replies, payoffs }, replies))).toBeCloseTo(value, 8)
  })
  fc.assert(holds, { seed: 7, numRuns: 300 })
})

describe('the level duel agrees with a separate solver', () => {
  test('on the opening', async () => {
    const { mix, worth } = (await solved('level')).dilemma(opening(), 0)
    const [dodge, feint, parry, flick, lunge, swish] = mix
    expectNear(dodge + parry, 0.65, 0.01)
    expectNear(flick, 0.17, 0.01)
    expectNear(lunge, 0.17, 0.01)
    expect(feint + swish).toBeLessThan(1e-5)
    expect(worth).toBeCloseTo(0.5, 5)
  })

  test.each([
    [['lunge', 'flick'], 0.722],
    [['flick', 'dodge'], 0.558],
    [['dodge', 'flick'], 0.442],
  ])('on the chance after %s', async (moves, chance) => {
    const [{ duel }] = outcomesIn(opening())(moves)
    expectNear((await solved('level')).winChance(duel), chance, 0.002)
  })
})

describe.each([
  { variant: 'level', disgrace: false },
  { variant: 'disgrace', disgrace: true },
])('the $variant solution', ({ variant, disgrace }) => {
  const rules = { disgrace, roundLimit: null }

  test('has no fumble in its mixes, which still hold every reply to the value', async () => {
    const solution = await solved(variant)
    const players = [randomLegal, randomLegal]
    const { duels } = await playtest({ library, players, setup: { rules } }, 150)
    for (const { scene } of duels.flatMap((duel) => duel.rounds.slice(0, -1))) {
      const dilemma = solution.dilemma(scene, 1)
      const made = dilemma.picks.filter((_, index) => dilemma.mix[index] > 0)
      expect(made.filter((move) => breaksDuty(scene.duelists[1].duty, move))).toEqual([])
      expect(Math.min(...chancesWith(dilemma, dilemma.mix))).toBeCloseTo(dilemma.worth, 4)
    }
  })

  test.each([7, 23, 30])('follows the rules, move by move, at %i HP', async (hp) => {
    const solution = await solved(variant)
    const setup = { rules, duelists: [{ hp }, { hp }] }
    const { duels } = await playtest({ library, players: [randomLegal, randomLegal], setup }, 10)
    const chanceOf = (duel) => (duel.result ? scoreOf(duel.result) : solution.winChance(duel))
    for (const { scene } of duels.flatMap((duel) => duel.rounds.slice(0, -1))) {
      const { picks, replies, payoffs, worth } = solution.dilemma(scene, 0)
      const outcomesOf = outcomesIn(scene)
      expect(solution.winChance(scene)).toBeCloseTo(worth, 3)
      // Below the floor, a gain in Prestige is counted from the floor.
      if (scene.duelists.some(({ prestige }) => prestige < solution.board.floor)) continue
      const byRules = picks.flatMap((pick) =>
        replies.map((reply) => expect.closeTo(expected(outcomesOf([pick, reply]), chanceOf), 6)),
      )
      expect([...payoffs]).toEqual(byRules)
    }
  })
})
