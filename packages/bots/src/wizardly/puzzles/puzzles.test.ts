import { sumOf } from '@wandplay/rules'
import { runScript } from '@wandplay/rules/script'
import { breaksDuty, MOVES, resolveRound, wizardly } from '@wandplay/rules/wizardly'
import { expect, test } from 'vitest'
import { spar } from '../../spar.ts'
import { wizardlyAnalyst } from '../analyst.ts'
import { npc } from '../npc.ts'
import { bestPlay, ownLibrary } from '../playtest.ts'
import { Board } from '../solver/board.ts'
import { Solution } from '../solver/solution.ts'
import { solve } from '../solver/solve.ts'
import { composeDaily, composePuzzle } from './compose.ts'
import { mistakesIn } from './mistakes.ts'

const { solution } = await ownLibrary().consult(wizardlyAnalyst, 'level')

// The judge takes a puzzle as a player gets it. It plays the script and every throw of the dice by
// the rules, and looks up what follows in a second solution that goes deeper in Prestige.
const deeper = new Board({ floor: -4 })
const judge = new Solution(deeper, solve(deeper))
const FACES = [1, 2, 3, 4, 5, 6]
const THROWS = FACES.flatMap((first) => FACES.map((second) => [first, second]))

function chanceAfter(duel, moves) {
  const chances = []
  for (const faces of THROWS) {
    const dice = [...faces, 99, 0]
    const { state } = resolveRound(duel, moves, () => dice.shift())
    const chance = state.result ? 1 - state.result.winner : judge.winChance(state)
    if (dice.length === 4) return chance
    // A tie is thrown again, which comes to the same as leaving it out.
    if (dice.length === 2) chances.push(chance)
  }
  return sumOf(chances) / chances.length
}

/** Fails unless the puzzle has one right answer, and gives that answer's lead. */
function prove({ script, seat, rivalMix, best, options }) {
  const { run } = runScript(JSON.parse(JSON.stringify(script)))
  const duel = run.rounds.at(-1)?.state ?? wizardly.start(run.setup)
  expect(run.result).toBeNull()
  expect(sumOf(Object.values(rivalMix))).toBeCloseTo(1, 9)

  const against = (move, reply) =>
    seat === 0 ? chanceAfter(duel, [move, reply]) : 1 - chanceAfter(duel, [reply, move])
  const worthOf = (move) =>
    sumOf(MOVES.map((reply) => rivalMix[reply] && rivalMix[reply] * against(move, reply)))
  const [first, second, ...rest] = MOVES.map((move) => ({ move, worth: worthOf(move) })).sort(
    (one, next) => next.worth - one.worth,
  )
  expect(first.move).toBe(best)
  expect(first.worth - second.worth).toBeGreaterThanOrEqual(0.02)
  const allowed = MOVES.filter((move) => !breaksDuty(duel.duelists[seat].duty, move))
  expect(allowed).toContain(best)
  expect(allowed.length).toBeGreaterThanOrEqual(3)
  for (const { move, worth } of [first, second, ...rest]) {
    expect(options.find((option) => option.move === move).winChance).toBeCloseTo(worth, 2)
  }
  return { duel, lead: first.worth - second.worth }
}

/** One whole turn of the daily mixes. */
const DAYS = 396

test('a year and a month of daily puzzles are all different, and each has one right answer', () => {
  const days = Array.from({ length: DAYS }, (_, day) => new Date(Date.UTC(2028, 0, 1 + day)))
  const puzzles = days.map((day) => composeDaily(solution, day.toISOString().slice(0, 10)))
  // Two histories that come to the same position and mix would be the same puzzle.
  const questions = puzzles.map((puzzle) => {
    const { duelists } = prove(puzzle).duel
    const position = duelists.map(({ used, previous, ...rest }) => rest)
    return JSON.stringify([position, puzzle.rivalMix])
  })
  expect(new Set(questions).size).toBe(DAYS)
  for (const move of MOVES) {
    expect(puzzles.filter(({ best }) => best === move).length / DAYS).toBeLessThan(1 / 3)
  }
})

test('a run grows harder, with closer calls and more moves in the mix, and has no end', () => {
  const levels = [1, 5, 10, 1000].map((level) => {
    const puzzles = [...'abcde'].map((seed) => composePuzzle(solution, seed, level))
    return {
      lead: sumOf(puzzles.map((puzzle) => prove(puzzle).lead)) / puzzles.length,
      moves: Object.values(puzzles[0].rivalMix).filter(Boolean).length,
    }
  })
  expect(levels.map(({ moves }) => moves)).toEqual([2, 3, 4, 5])
  expect(levels[0].lead).toBeGreaterThan(levels[1].lead + 0.02)
  expect(levels[1].lead).toBeGreaterThan(levels[2].lead + 0.02)
})

test('a mistake comes back only with one clear answer, which was not the move made', () => {
  const strategies = [bestPlay(solution), npc]
  const duels = [...'abcdefghijkl'].map((seed) => ({
    ...spar({ discipline: wizardly, strategies, seed }),
    id: seed,
  }))
  const mistakesOf = (seat) =>
    mistakesIn(
      duels.map((duel) => ({ ...duel, seat })),
      { level: solution },
    )
  expect(mistakesOf(1).length).toBeGreaterThan(3)
  for (const { match, round, played, puzzle } of mistakesOf(1)) {
    const { rounds, opening } = duels.find(({ id }) => id === match)
    expect(prove(puzzle).duel.duelists).toEqual((rounds[round - 2]?.scene ?? opening).duelists)
    expect(played).toBe(rounds[round - 1].moves[1])
    expect(played).not.toBe(puzzle.best)
  }
})
