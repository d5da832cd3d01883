import { DEFAULT_ROUND_LIMIT, type Result, sumOf } from '@wandplay/rules'
import {
  bySeat,
  MOVES,
  type Move,
  other,
  type Pair,
  type Scene,
  SEATS,
  type Seat,
} from '@wandplay/rules/wizardly'
import type { Grade, MixOption, Review, ReviewedRound, Transcript } from '../../analyst.ts'
import { chancesAgainst, type Dilemma } from '../dilemma.ts'
import { DOUBT, habitsIn } from '../habits/habit.ts'
import { type StudiedRound, study } from '../habits/study.ts'
import { tellAnswer, tellHabit } from '../habits/words.ts'
import { expected, forSeat, outcomesIn, scoreOf } from '../outcomes.ts'
import type { Solution } from '../solver/solution.ts'
import { fumbleOf } from './fumble.ts'
import { turningPointOf } from './turning-point.ts'

/** The cost that each grade stays under. */
const GRADES: [Grade, number][] = [
  ['best', 0.005],
  ['inaccuracy', 0.02],
  ['mistake', 0.06],
]

/** A read that gains less punishes nothing. */
const LEAST_GAIN = 0.005

const CAVEATS = [
  'A win chance supposes best play by both duelists from there on, and counts a draw as half a win.',
  `A played duel stops at its round limit, usually round ${DEFAULT_ROUND_LIMIT}. The solution leaves that out, so the chances in the last rounds before the limit are those of a duel that could go on.`,
  'A move’s cost is measured against the best mix, not against the move that it met. A move that costs nothing can still be read, if you make it too often.',
  'Accuracy is 100% when no move cost anything, and 0% when each was the worst there was. A fumble scores nothing, even where best play would not have punished it.',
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

function gradeOf(cost: number, fumbled: boolean): Grade {
  // Against best play a fumble may cost nothing, but it throws away every chance of a wrong guess.
  const grades = GRADES.filter(([grade]) => !fumbled || grade === 'mistake')
  return grades.find(([, limit]) => cost < limit)?.[0] ?? 'blunder'
}

function shownRead({ reads }: StudiedRound, seat: Seat, names: Pair<string>) {
  const read = reads[seat]
  if (!read || read.gain < LEAST_GAIN) return null
  const chances = MOVES.map((move, index) => [move, rounded(read.chances[index] ?? 0)] as const)
  return {
    habit: tellHabit(read.habit, names[other(seat)], names[seat]),
    move: read.move,
    winChances: Object.fromEntries(chances),
  }
}

/** `cutShort` is set when this round ended the duel in a way that the solution knows nothing of. */
function reviewRound(
  solution: Solution,
  played: StudiedRound,
  cutShort: Result | null,
  names: Pair<string>,
) {
  const { before, moves, after, dilemmas } = played
  const outcomesOf = outcomesIn({ ...before, roundsPlayed: 0, result: null })
  const chanceWith = (pair: Pair<Move | null>) =>
    expected(outcomesOf(pair), (duel) => solution.winChance(duel))

  const choices = bySeat((seat) => {
    const dilemma = dilemmas[seat]
    const chances = MOVES.map((reply, index) => {
      const chance = chanceWith(bySeat((each) => (each === seat ? moves[seat] : reply)))
      return (dilemma.replyMix[index] ?? 0) * forSeat(seat, chance)
    })
    const cost = rounded(Math.max(0, dilemma.worth - sumOf(chances)))
    const fumble = fumbleOf(played, seat)
    const grade = gradeOf(cost, fumble !== null)
    const read = shownRead(played, seat, names)
    return { move: moves[seat], mix: optionsOf(dilemma), cost, grade, fumble, read }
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

export function reviewRounds(
  solution: Solution,
  played: readonly StudiedRound[],
  result: Result | null,
  names: Pair<string> = ['', ''],
): ReviewedRound[] {
  const cutShort = result?.by === 'limit' || result?.by === 'forfeit' ? result : null
  return played.map((round, index) => ({
    round: index + 1,
    ...reviewRound(solution, round, index === played.length - 1 ? cutShort : null, names),
  }))
}

export function accuracyOf(rounds: readonly ReviewedRound[], seat: Seat) {
  const kept = rounds.flatMap((round) => round.choices[seat] ?? []).filter(({ fumble }) => !fumble)
  const worst = sumOf(
    kept.map(({ mix, cost }) => {
      const chances = mix.map(({ winChance }) => winChance)
      return Math.max(cost, Math.max(...chances) - Math.min(...chances))
    }),
  )
  if (worst === 0 && kept.length === rounds.length) return null
  const lost = worst && sumOf(kept.map(({ cost }) => cost)) / worst
  return rounded(((1 - lost) * kept.length) / rounds.length)
}

function totalsOf(rounds: ReviewedRound[], seat: Seat) {
  const gained = (part: 'guess' | 'dice') =>
    rounded(sumOf(rounds.map((round) => (seat === 0 ? round[part] : -round[part]))))
  return {
    accuracy: accuracyOf(rounds, seat),
    cost: rounded(sumOf(rounds.map(({ choices }) => choices[seat]?.cost ?? 0))),
    guess: gained('guess'),
    dice: gained('dice'),
  }
}

/** A seat's leaving between two rounds, when seat 0 had this chance. */
function withdrawalOf(result: Result | null, chance: number): Review['withdrawal'] {
  if (result?.by !== 'resignation' && result?.by !== 'disqualification') return null
  const winChance = scoreOf(result)
  const seat = result.winner === 0 ? 1 : 0
  return { seat, by: result.by, winChance, ending: rounded(winChance - chance) }
}

export function review(
  solution: Solution,
  duel: Transcript<Move, Scene>,
  seatNames: readonly string[],
): Review {
  const names = bySeat((seat) => seatNames[seat] ?? `Seat ${seat}`)
  const { rounds: played, turns } = study(solution, duel)
  const rounds = reviewRounds(solution, played, duel.result, names)
  const opening = rounded(solution.winChance(duel.opening))
  const withdrawal = withdrawalOf(duel.result, rounds.at(-1)?.winChance ?? opening)
  return {
    opening,
    rounds,
    withdrawal,
    seats: SEATS.map((seat) => {
      const [habit] = habitsIn(turns[seat], DOUBT.duel)
      const told =
        habit && `${tellHabit(habit, names[seat], names[other(seat)])} ${tellAnswer(habit)}`
      return { ...totalsOf(rounds, seat), habit: told ?? null }
    }),
    turningPoint: turningPointOf({ opening, rounds, withdrawal }, names),
    caveats: CAVEATS,
  }
}
