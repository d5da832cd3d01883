import { MOVES, type Move, movesOf, other } from '@wandplay/rules/wizardly'
import { DOUBT, habitsIn, isOpening, type Turn } from './habits/habit.ts'
import { readabilityOf } from './habits/readability.ts'
import { study } from './habits/study.ts'
import { type Solutions, type StudiedDuel, solvedAmong } from './past.ts'
import { accuracyOf, reviewRounds, rounded } from './review/review.ts'
import type { Solution } from './solver/solution.ts'

/** It takes this many solved duels, each this long, to say how readable a player is. */
const TELLING = { duels: 5, rounds: 3 }
/** A habit that costs less is not worth a word. */
const LEAST_COST = 0.005

const byMove = <T>(make: () => T) =>
  Object.fromEntries(MOVES.map((move) => [move, make()])) as Record<Move, T>

function countMoves(duels: readonly StudiedDuel[]) {
  const counts = () => byMove(() => 0)
  const [openings, replies, sequels] = [counts(), byMove(counts), byMove(counts)]
  for (const { seat, opening, rounds } of duels) {
    for (const [index, { moves }] of rounds.entries()) {
      const pick = moves[seat]
      if (!pick) continue
      const [move] = movesOf(pick)
      const before = rounds[index - 1]?.scene ?? opening
      const [own, foe] = [before.duelists[seat].previous, before.duelists[other(seat)].previous]
      if (isOpening(before)) openings[move]++
      if (foe) replies[foe][move]++
      if (own) sequels[own][move]++
    }
  }
  return { openings, replies, sequels }
}

function readerOf(level: Solution, turns: Turn[]) {
  const { winChance, costs } = readabilityOf(level, habitsIn(turns, DOUBT.career))
  const [costliest] = costs
  if (!costliest || costliest.cost < LEAST_COST) return { winChance: 0.5, habit: null }
  const { cue, move } = costliest.habit
  // Counted over every turn, and not only those that surer habits left.
  const cued = turns.filter(({ cues }) => cues.includes(cue))
  const times = cued.filter((turn) => turn.move === move).length
  const habit = { cue, move, times, of: cued.length, cost: rounded(costliest.cost) }
  return { winChance: rounded(winChance), habit }
}

/** What a player's duels say of them. The protocol's schema of insights explains each field. */
export function insightsOf(duels: readonly StudiedDuel[], solutions: Solutions) {
  const solved = solvedAmong(duels, solutions).map(({ duel, solution }) => {
    const { rounds, turns } = study(solution, duel)
    const accuracy = accuracyOf(reviewRounds(solution, rounds, duel.result), duel.seat)
    return { match: duel.id, accuracy, turns: turns[duel.seat] }
  })
  const telling = solved.filter(({ turns }) => turns.length >= TELLING.rounds)
  const wanted = Math.max(0, TELLING.duels - telling.length)
  const turns = solved.flatMap((each) => each.turns)
  return {
    duels: duels.length,
    ...countMoves(duels),
    accuracy: solved.flatMap(({ match, accuracy }) =>
      accuracy === null ? [] : { match, accuracy },
    ),
    wanted,
    reader: wanted === 0 && solutions.level ? readerOf(solutions.level, turns) : null,
  }
}
