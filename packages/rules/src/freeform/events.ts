import type { Verdict } from './rolls.ts'
import type { Effect, Hold, Resistance, SpellId } from './spells.ts'

/** 4dF as everyone sees it. */
export interface Throw {
  dice: number[]
  fudged: boolean
  /** The level reached. Null behind a veil, where it would give the trait away. */
  result: number | null
}

/** A null spell is a described one. */
interface Deed {
  seat: number
  spell: SpellId | null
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
export interface Strike extends Deed {
  type: 'strike'
  target: number
  outcome: 'hit' | 'resisted' | 'stopped' | 'reflected' | 'breached' | 'wasted'
  contest?: { trait: Resistance; caster: Throw; target: Throw }
  harm?: number
  held?: Hold
  rattled?: true
  leeched?: true
}

export interface Boon extends Deed {
  type: 'boon'
  target: number
  effect: Exclude<Effect, { kind: 'attack' | 'breach' }>
}

interface Collapse {
  type: 'coma' | 'drained'
  seat: number
}

export type Happening = Paused | Cast | Strike | Boon | Collapse
