import type { Dice, Discipline } from '@wandplay/rules'
import type { Condition } from '@wandplay/rules/skirmish'
import type { BotView } from '../bot.ts'
import type { MASTERS } from './names.ts'

/** What the search needs of a discipline, beyond its rules. Members are methods, so that each may narrow its types. */
export interface Model<State = unknown, Move = unknown> {
  discipline: keyof typeof MASTERS
  /** The playouts that take about 50 ms in the default duel. */
  playouts: number
  /** The rounds in a playout. One is best, if `standing` counts whatever a round leaves pending. */
  horizon: number
  /** A state that this seat could be looking at. What it cannot see is filled in by chance. */
  guess(view: BotView, roll: Dice): State
  /** How much fight a seat has left: about 1 when fresh, and 0 when out. */
  standing(state: State, seat: number): number
  /** The moves worth weighing, where they are not the discipline's `choices`. All must be legal. */
  options?(state: State, seat: number, rules: Discipline): Move[]
  /** Whether a move that was an option earlier is one now, where `objection` does not say. */
  isSound?(state: State, seat: number, move: Move, rules: Discipline): boolean
  /** The other seats' locked moves that this view shows, with null for the rest. */
  foreseen?(view: BotView): readonly (Move | null)[]
}

export const optionsOf = (model: Model, rules: Discipline, state: unknown, seat: number) =>
  model.options?.(state, seat, rules) ?? rules.choices(state, seat)

/** The share of health that a veiled duelist is taken to have left. */
export const SHARE_IF: Record<Condition, number> = {
  unhurt: 1,
  hurt: 0.75,
  'badly hurt': 0.4,
  'near collapse': 0.15,
  down: 0,
}
