import type { Dice, Rank } from '@wandplay/rules'
import {
  afterPlay,
  asSeat,
  breaksDuty,
  bySeat,
  type Duel,
  type Duelist,
  declare,
  type Kind,
  MOVES,
  type Move,
  mayPair,
  other,
  type Rules,
  type Seat,
} from '@wandplay/rules/wizardly'
import type { Bot } from '../../bot.ts'
import { draw } from '../dilemma.ts'
import { search } from '../search.ts'
import { duelOf, type WizardlyView } from '../view.ts'

/** What a choice may go by. A pupil can see all of it, or knows it from their own move. */
export interface Sight {
  own: Duelist
  foe: Duelist
  round: number
  /** A Master's first move, while they choose their second. `own` has made it by then. */
  first: Move | null
  foresight: Kind | undefined
}

export interface AcademyOpponent {
  id: string
  name: string
  look: Bot['look']
  /** What they say of themselves. */
  line: string
  /** The rule or perk that this duel teaches. */
  brief: string
  /** The rank that the pupil is lent. */
  pupil: Rank
  sheet: { rank: Rank; hp?: number; wand?: number }
  rules?: Partial<Rules>
  /** Whether they think about the moves that their habit leaves open. If not, any sound one will do. */
  schooled: boolean
  /** The moves that they keep to here, if their habit has a say. A duty comes first. */
  habit(sight: Sight): readonly Move[] | false | null
  /** After a first defeat, and after a second. */
  hints: readonly [string, string]
  /** The habit in words, and how to punish it. */
  tell: string
  counter: string
}

/** The pupil sits first. */
export const setupAgainst = ({ pupil, sheet, rules = {} }: AcademyOpponent) => ({
  rules,
  duelists: [{ rank: pupil }, sheet],
})

export const soundAmong = (moves: readonly Move[], { duty }: Duelist) =>
  moves.filter((move) => !breaksDuty(duty, move))

export function sightOf(duel: Duel, seat: Seat, first: Move | null, foresight?: Kind): Sight {
  const [own, foe] = [duel.duelists[seat], duel.duelists[other(seat)]]
  const round = duel.roundsPlayed + 1
  if (!first) return { own, foe, round, first, foresight }
  // The foe's duty by then hangs on a move that is still secret.
  const after = afterPlay(own, declare(duel.rules, own, first))
  return { own: after, foe: { ...foe, duty: null }, round, first, foresight: undefined }
}

/** A seat's move, or a Master's two, each chosen from what can be seen by then. */
export function pickBy(view: WizardlyView, choose: (sight: Sight, duel: Duel) => Move) {
  const [duel, seat] = [duelOf(view), asSeat(view.seat)]
  const first = choose(sightOf(duel, seat, null, view.secret?.foresight), duel)
  if (!mayPair(duel.duelists[seat])) return first
  return [first, choose(sightOf(duel, seat, first), duel)] as const
}

/** Empty where the habit is silent, or a duty forbids it. */
export const habitualMoves = ({ habit }: AcademyOpponent, sight: Sight) =>
  sight.own.duty === 'recover' ? [] : soundAmong(habit(sight) || [], sight.own)

/** So that a habit whose moves are all poor ones still has one to make. */
const LEAST_SHARE = 0.01

/** One exchange is weighed at a time: all the pairs of two Masters would take a worker. */
function sharesOf(options: readonly Move[], { own, foe, foresight }: Sight, duel: Duel) {
  const single = (duelist: Duelist): Duelist =>
    mayPair(duelist) ? { ...duelist, rank: 'expert' } : duelist
  const duelists = bySeat((seat) => single(seat === 0 ? own : foe))
  const { picks, mix } = search({ ...duel, duelists }, 0, foresight)
  return options.map((move) => LEAST_SHARE + (mix[picks.indexOf(move)] ?? 0))
}

export const botOf = (opponent: AcademyOpponent): Bot => ({
  id: opponent.id,
  discipline: 'wizardly',
  name: opponent.name,
  style: opponent.line,
  look: opponent.look,
  reserved: true,
  choose: (view: WizardlyView, roll: Dice) =>
    pickBy(view, (sight, duel) => {
      const habitual = habitualMoves(opponent, sight)
      const options = habitual.length > 0 ? habitual : soundAmong(MOVES, sight.own)
      const weighs = opponent.schooled && options.length > 1
      return draw(options, weighs ? sharesOf(options, sight, duel) : options.map(() => 1), roll)
    }),
})
