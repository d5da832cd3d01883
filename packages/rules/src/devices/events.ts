import type { Limit } from './deflection.ts'
import type { DeviceKind } from './device.ts'
import type { Affliction, Fate } from './duel.ts'
import type { Move } from './moves.ts'
import type { Spell } from './spells.ts'
import type { Weapon } from './weapons.ts'

/** A d20. What it needs, after every modifier, is null if a veiled duelist's numbers go into it. */
export interface Check {
  roll: number
  needs: number | null
  passed: boolean
}

/** Each befalls its `seat`. */
export type Effect = { seat: number } & (
  | { type: 'spoiled'; reason: string }
  | { type: 'moved'; feet: number }
  | { type: 'blow'; by: number; weapon: Weapon; check: Check; manner: BlowManner }
  | { type: 'save'; check: Check; against: 'spell' | 'spellcheck' }
  | { type: 'deflected'; quickened: boolean }
  /** `wasted` on a miss, `kept` by an expert, or `beaten` by a spell whose save still failed. */
  | { type: 'guard'; outcome: 'wasted' | 'kept' | 'beaten' }
  | { type: 'limit'; limit: Limit }
  | { type: 'hurt'; damage: number }
  | { type: 'healed'; points: number }
  | { type: 'afflicted'; kind: Affliction; rounds: number | null }
  | { type: 'charmed'; by: number }
  | { type: 'unmoved' }
  | { type: 'turning'; score: number | null; hitDice: number | null }
  | { type: 'fell'; fate: Fate }
  | { type: 'vanished'; kind: DeviceKind; end: string }
  | { type: 'disarmed' }
  | { type: 'ruled'; ruling: string }
)

export type BlowManner = 'plain' | 'smash' | 'backstab' | 'riposte'

export interface Turn {
  type: 'turn'
  seat: number
  /** Null is a missed round. */
  move: Move | null
  /** A held deflection was given up for this move. */
  instead?: true
  /** What a cast looked like. */
  magic?: { effect: Spell['effect']; wide: boolean; breath: boolean }
  effects: Effect[]
}

export type Event =
  | Turn
  | { type: 'initiative'; order: { seat: number; roll: number; bonus: number }[] }
  | { type: 'held'; seat: number; outcome: 'kept' | 'spent' }
  | { type: 'dismissed'; seat: number }
  | { type: 'freed'; seat: number }
  | { type: 'recovered'; seat: number; kind: Affliction }
