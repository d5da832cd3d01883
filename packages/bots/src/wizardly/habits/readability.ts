import { sumOf } from '@wandplay/rules'
import { roundDice } from '@wandplay/rules/match'
import { MOVES, resolveRound, wizardly } from '@wandplay/rules/wizardly'
import { draw } from '../dilemma.ts'
import type { Solution } from '../solver/solution.ts'
import { type Habit, momentOf } from './habit.ts'
import { readOf } from './read.ts'

const DUELS = 200
/** A sample can overshoot, and no read makes a win certain. */
const MOST_EDGE = 0.49

/**
 * Plays level duels between a reader, in seat 0, and one who has these habits and otherwise plays
 * best. What the reads gain adds up to the reader's edge, with far less luck in it than the wins.
 */
export function readabilityOf(solution: Solution, habits: readonly Habit[]) {
  const opening = wizardly.start(wizardly.setup.parse({}))
  const roll = roundDice('readability', [], 0)
  const gains = new Map<Habit, number>()
  for (let count = 0; habits.length > 0 && count < DUELS; count++) {
    for (let duel = opening; !duel.result; ) {
      const dilemma = solution.dilemma(duel, 0)
      const read = readOf(habits, momentOf(duel, 1), dilemma, duel.duelists[0].duty)
      if (read) gains.set(read.habit, (gains.get(read.habit) ?? 0) + read.gain / DUELS)
      const move = read?.move ?? draw(MOVES, dilemma.mix, roll)
      const reply = draw(MOVES, read?.expected ?? dilemma.replyMix, roll)
      duel = resolveRound(duel, [move, reply], roll).state
    }
  }
  const edge = sumOf([...gains.values()])
  const scale = edge > MOST_EDGE ? MOST_EDGE / edge : 1
  const costs = [...gains].map(([habit, gain]) => ({ habit, cost: gain * scale }))
  return { winChance: 0.5 + edge * scale, costs: costs.sort((one, next) => next.cost - one.cost) }
}
