import { DEFAULT_ROUND_LIMIT, type Result, sumOf } from '@wandplay/rules'
import {
  bySeat,
  MOVES,
  type Move,
  type Pair,
  type Scene,
  SEATS,
  type Seat,
} from '@wandplay/rules/wizardly'
import type { Grade, MixOption, Review, ReviewedRound, Transcript } from '../../analyst.ts'
import { chancesAgainst, type Dilemma } from '../dilemma.ts'
import { expected, forSeat, outcomesIn, scoreOf } from '../outcomes.ts'
import type { Solution } from '../solver/solution.ts'
import { habitOf } from './habit.ts'
import { turningPointOf } from './turning-point.ts'

/** The cost that each grade stays under. */
const GRADES: [Grade, number][] = [
  ['best', 0.005],
  ['inaccuracy', 0.02],
  ['mistake', 0.06],
]

const CAVEATS = [
  'A win chance supposes best play by both duelists from there on, and counts a draw as half a win.',
  `A played duel stops at its round limit, usually round ${DEFAULT_ROUND_LIMIT}. The solution leaves that out, so the chances in the last rounds before the limit are those of a duel that could go on.`,
  'A move’s cost is measured against the best mix, not against the move that it met. A move that costs nothing can still be read, if you make it too often.',
  'Accuracy is 100% when no move cost anything, and 0% when each was the worst there was.',
]

/** Finer figures would claim more than the solution knows. Adding 0 turns −0 into 0. */
export const rounded = (chance: number) => Math.round(chance * 1e4) / 1e4 + 0

export function optionsOf(dilemma: Dilemma): MixOption[] {
  const chances = chancesAgainst(dilemma, dilemma.replyMix)
  return MOVES.map((move, index) => ({
    move,
    share: rounded(dilemma.mix[index] ?? 0),
    winChance: rounded(chances[index] ?? 0),
  }))
}

interface Played {
  before: Scene
  moves: Pair<Move | null>
  after: Scene
  /** Set when this round ended the duel in a way that the solution knows nothing of. */
  cutShort: Result | null
}

function reviewRound(solution: Solution, { before, moves, after, cutShort }: Played) {
  const outcomesOf = outcomesIn({ ...before, roundsPlayed: 0, result: null })
  const chanceWith = (pair: Pair<Move | null>) =>
    expected(outcomesOf(pair), (duel) => solution.winChance(duel))

  const choices = bySeat((seat) => {
    const dilemma = solution.dilemma(before, seat)
    const chances = MOVES.map((reply, index) => {
      const chance = chanceWith(bySeat((each) => (each === seat ? moves[seat] : reply)))
      return (dilemma.replyMix[index] ?? 0) * forSeat(seat, chance)
    })
    const cost = rounded(Math.max(0, dilemma.worth - sumOf(chances)))
    const grade = GRADES.find(([, limit]) => cost < limit)?.[0] ?? 'blunder'
    return { move: moves[seat], mix: optionsOf(dilemma), cost, grade }
  })

  const met = rounded(chanceWith(moves))
  // A forfeit comes before the moves meet.
  const thrown = cutShort?.by === 'forfeit' ? met : rounded(solution.winChance(after))
  const winChance = cutShort ? scoreOf(cutShort) : thrown
  const chosen = rounded(solution.winChance(before)) - choices[0].cost + choices[1].cost
  return {
    winChance,
    choices: [...choices],
    guess: rounded(met - chosen),
    dice: rounded(thrown - met),
    ending: rounded(winChance - thrown),
  }
}

function totalsOf(rounds: ReviewedRound[], seat: Seat) {
  const choices = rounds.flatMap((round) => round.choices[seat] ?? [])
  const cost = sumOf(choices.map((choice) => choice.cost))
  const worst = sumOf(
    choices.map(({ mix, cost }) => {
      const chances = mix.map(({ winChance }) => winChance)
      return Math.max(cost, Math.max(...chances) - Math.min(...chances))
    }),
  )
  const gained = (part: 'guess' | 'dice') =>
    rounded(sumOf(rounds.map((round) => (seat === 0 ? round[part] : -round[part]))))
  return {
    accuracy: worst > 0 ? rounded(1 - cost / worst) : null,
    cost: rounded(cost),
    guess: gained('guess'),
    dice: gained('dice'),
  }
}

export function review(
  solution: Solution,
  { opening, rounds: played, result }: Transcript<Move, Scene>,
  seatNames: readonly string[],
): Review {
  const names = bySeat((seat) => seatNames[seat] ?? `Seat ${seat}`)
  const cutShort = result?.by === 'limit' || result?.by === 'forfeit' ? result : null
  const rounds = played.map(({ moves, scene }, index) => ({
    round: index + 1,
    ...reviewRound(solution, {
      before: played[index - 1]?.scene ?? opening,
      moves: bySeat((seat) => moves[seat] ?? null),
      after: scene,
      cutShort: index === played.length - 1 ? cutShort : null,
    }),
  }))
  const openingChance = rounded(solution.winChance(opening))
  return {
    opening: openingChance,
    rounds,
    seats: SEATS.map((seat) => ({
      ...totalsOf(rounds, seat),
      habit: habitOf(rounds, seat, names),
    })),
    turningPoint: turningPointOf(openingChance, rounds, names),
    caveats: CAVEATS,
  }
}
