import { type CompetitionRule, REPEAT_PRESTIGE, rulesBroken, usedAfter } from './competition.ts'
import type { Duelist } from './duel.ts'
import { breaksDuty, type Duty, nextDuty } from './duties.ts'
import type { Move } from './moves.ts'
import type { Rules } from './setup.ts'
import { advanceStroke, STROKE_PRESTIGE, type StrokeProgress, strokeUnderWay } from './strokes.ts'

/** One duelist's move in an exchange, and all that follows from it whatever the opponent does. */
export interface Play {
  /** Null for a missed round. */
  move: Move | null
  /** The duty that the move broke. */
  fumble: Duty | 'missed' | null
  recovers: boolean
  penalties: CompetitionRule[]
  /** Where the move takes a master stroke, unless it is beaten. */
  stroke: StrokeProgress | null
}

/** Judges a move before it meets another, so it also serves as a player's preview. */
export function declare(rules: Rules, duelist: Duelist, move: Move | null): Play {
  if (move === null) return { move, fumble: 'missed', recovers: false, penalties: [], stroke: null }
  const fumble = breaksDuty(duelist.duty, move) ? duelist.duty : null
  return {
    move,
    fumble,
    recovers: duelist.duty === 'recover' && !fumble,
    penalties: rulesBroken(rules, duelist, move),
    stroke: fumble ? null : advanceStroke(duelist.stroke, move),
  }
}

export const penaltyOf = (play: Play) => play.penalties.length * REPEAT_PRESTIGE

/** The duelist after their own move. A Master's second move is previewed from here. */
export function afterPlay(duelist: Duelist, play: Play): Duelist {
  return {
    ...duelist,
    prestige: duelist.prestige + penaltyOf(play) + (play.stroke?.complete ? STROKE_PRESTIGE : 0),
    duty: nextDuty(duelist.duty, play.move),
    stroke: strokeUnderWay(play.stroke),
    used: usedAfter(duelist.used, play.move),
    previous: play.move,
  }
}
