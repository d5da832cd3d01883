import type { Aid, Ill } from './duel.ts'
import type { SpellId } from './formulas.ts'
import type { Composition } from './parts.ts'
import type { Verdict } from './rolls.ts'
import type { Effect, Hold, Resistance } from './spells.ts'

/** 4dF as everyone sees it. */
export interface Throw {
  dice: number[]
  fudged: boolean
  /** The level reached. Null behind a veil, where it would give the trait away. */
  result: number | null
}

/** Which spell it was: a listed one, the caster's `own`, or else a described one. */
export interface Billing {
  spell: SpellId | null
  own?: Composition
}

interface Deed extends Billing {
  seat: number
}

interface Mending {
  /** The wounds that really closed. Left out behind a veil, and by version 1. */
  mended?: number
}

export type Pause = 'braced' | 'missed' | 'begun' | 'disallowed' | 'too hard' | 'no target'

/** A round in which a duelist rolls for no spell. */
export interface Paused extends Deed {
  type: 'pause'
  why: Pause
  words?: string
}

export interface Cast extends Deed {
  type: 'cast'
  words?: string
  difficulty: number
  improvised: boolean
  roll: Throw
  verdict: Verdict
  /** What strain is taken from. */
  toll: 'health' | 'mana'
  maddened?: true
}

/** An attack or a breach reaching one target. A reflected one has the guard's caster as `seat`. */
export interface Strike extends Deed, Mending {
  type: 'strike'
  target: number
  outcome: 'hit' | 'resisted' | 'stopped' | 'reflected' | 'breached' | 'dispelled' | 'wasted'
  contest?: { trait: Resistance; caster: Throw; target: Throw }
  harm?: number
  held?: Hold
  rattled?: true
  /** How far it rattles, where that is more than `RATTLE_PENALTY`. */
  penalty?: number
  lasts?: Ill
  leeched?: true
}

export interface Boon extends Deed, Mending {
  type: 'boon'
  target: number
  effect: Exclude<Effect, { kind: 'attack' | 'breach' }>
}

/** A lasting spell of an earlier round works again on this seat, or is `ended` early. */
export interface Lingering extends Mending {
  type: 'linger'
  seat: number
  kind: Ill | Aid
  ended?: true
}

interface Collapse {
  type: 'coma' | 'drained' | 'pent'
  seat: number
}

export type Happening = Paused | Cast | Strike | Boon | Lingering | Collapse
