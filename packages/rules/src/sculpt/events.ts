import type { Act } from './moves.ts'
import type { Step } from './places.ts'
import type { Attribute, FATES, Weapon } from './sheet.ts'
import type { Mark } from './tricks.ts'

// Events are public, so a number that would give away a veiled sheet is null.

export interface Save {
  attribute: Attribute
  roll: number
  score: number | null
  difficulty: number
  passed: boolean
}

/** How someone left the duel. One who is `felled` failed a save against damage past HP. */
export type Fall = (typeof FATES)[Attribute] | 'felled'

export interface Harm {
  seat: number
  /** After armor and guard. */
  damage: number | null
  attribute: Attribute
  /** The part of it that the attribute took. */
  past: number | null
  save: Save | null
  fall: Fall | null
}

/** What armor did to a blow: the points of it that were bypassed, and the damage that it stopped. */
export interface Armoring {
  pierced: number
  stopped: number
}

export interface Hit {
  type: 'hit'
  guarded: boolean
  harm: Harm
  armor?: Armoring
}

export type Spoiler = Mark | 'out of reach' | 'target gone' | 'disallowed'

/** One thing that follows from a turn. */
export type Effect =
  | { type: 'step'; step: Step; target: number; moved: boolean }
  | { type: 'spoiled'; by: Spoiler }
  | Hit
  | { type: 'save'; seat: number; save: Save }
  | { type: 'mark'; seat: number; mark: Mark }
  | { type: 'wary'; seat: number }
  | { type: 'pinned'; seat: number }
  | { type: 'fatigue'; seat: number; gained: number; packFull: boolean }
  | { type: 'mishap'; harm: Harm }

/** A turn with a `second` action is told as two of these. */
export interface Turn {
  type: 'turn'
  seat: number
  /** Null for a missed round. */
  move: Act | null
  /** Its Magic Dice, or its weapon's die. */
  dice: number[]
  weapon?: Weapon
  impaired?: true
  effects: Effect[]
}

export type Event =
  | { type: 'order'; pace: 'quick' | 'full' | 'last'; saves: { seat: number; save: Save }[] }
  | Turn
  | { type: 'burn'; harm: Harm; amount?: number }
  | { type: 'falter'; harm: Harm; amount: number }
