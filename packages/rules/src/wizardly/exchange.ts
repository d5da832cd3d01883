import type { Dice } from '../dice.ts'
import { CHART } from './chart.ts'
import { bySeat, type Duelist, other, type Pair, type Seat } from './duel.ts'
import { damageOf, EFFECTS, NIL_PRESTIGE } from './effects.ts'
import { type Initiative, rollInitiative } from './initiative.ts'
import { KINDS, type Move } from './moves.ts'
import { afterPlay, type Play } from './play.ts'

export type Outcome =
  | { type: 'success'; seat: Seat; move: Move; by: 'chart' | 'fumble' | 'unopposed' }
  | { type: 'success'; seat: Seat; move: Move; by: 'initiative'; initiative: Initiative }
  | { type: 'nil' }
  /** A Master's second move was a defence or a fumble, with nothing against it. */
  | { type: 'idle' }

/** What the outcome does to one duelist. Strokes and penalties are on the play. */
export interface Toll {
  prestige: number
  damage: number
  /** For the next round, as is the disarming. */
  initiative: number
  disarmed: boolean
}

/** The duel's one kind of event: two moves meet. A round has one, or two with a Master's pair. */
export interface Exchange {
  /** Null for a seat with no second move. */
  plays: Pair<Play | null>
  outcome: Outcome
  tolls: Pair<Toll>
}

const NO_TOLL: Toll = { prestige: 0, damage: 0, initiative: 0, disarmed: false }

function judge(duelists: Pair<Duelist>, plays: Pair<Play | null>, roll: Dice): Outcome {
  const [first, second] = bySeat((seat) => (plays[seat]?.fumble ? null : plays[seat]?.move))
  if (first && second) {
    const verdict = CHART[first][second]
    if (verdict === 'nil') return { type: 'nil' }
    if (verdict !== 'initiative') {
      return { type: 'success', seat: verdict === first ? 0 : 1, move: verdict, by: 'chart' }
    }
    const initiative = rollInitiative(duelists, roll)
    const seat = initiative.winner
    return { type: 'success', seat, move: seat ? second : first, by: 'initiative', initiative }
  }

  const seat = first ? 0 : 1
  const move = first ?? second
  if (plays[0] && plays[1]) {
    return move ? { type: 'success', seat, move, by: 'fumble' } : { type: 'nil' }
  }
  return move && KINDS[move] === 'attack'
    ? { type: 'success', seat, move, by: 'unopposed' }
    : { type: 'idle' }
}

function tollOn(seat: Seat, outcome: Outcome, duelists: Pair<Duelist>): Toll {
  if (outcome.type === 'idle') return NO_TOLL
  if (outcome.type === 'nil') return { ...NO_TOLL, prestige: NIL_PRESTIGE }
  const { prestige, initiative, disarms } = EFFECTS[outcome.move]
  if (seat === outcome.seat) return { ...NO_TOLL, prestige: prestige[0], initiative: initiative[0] }
  return {
    prestige: prestige[1],
    damage: damageOf(outcome.move, duelists[outcome.seat]),
    initiative: initiative[1],
    disarmed: disarms,
  }
}

/** Applies all but the disarming and the initiative modifiers, which wait for the next round. */
export function resolveExchange(before: Pair<Duelist>, declared: Pair<Play | null>, roll: Dice) {
  const outcome = judge(before, declared, roll)
  const beaten = outcome.type === 'success' ? other(outcome.seat) : null
  const plays = bySeat((seat) => {
    const play = declared[seat]
    return play && seat === beaten ? { ...play, stroke: null } : play
  })
  const tolls = bySeat((seat) => tollOn(seat, outcome, before))
  const duelists = bySeat((seat) => {
    const play = plays[seat]
    const duelist = play ? afterPlay(before[seat], play) : before[seat]
    const { prestige, damage } = tolls[seat]
    return { ...duelist, prestige: duelist.prestige + prestige, damage: duelist.damage + damage }
  })
  const exchange: Exchange = { plays, outcome, tolls }
  return { duelists, exchange }
}
