import type { Affinity } from './affinities.ts'
import type { Guard } from './effects.ts'
import type { Mark } from './marks.ts'
import type { Property } from './unique.ts'
import type { Spell } from './words.ts'

/** The d30 as thrown, and what marks and properties added to it. */
export interface CastingDie {
  value: number
  bonus: number
}

export type Slip = 'unknown word' | 'wrong order' | 'wrong wand' | 'repeat'

export type Idleness =
  'missed' | 'wait' | 'draw' | 'unable' | 'blank' | 'disallowed' | 'held' | 'hack'

/** Why a mark does not stick: an immunity, a guard, or the sort of mind that the target has. */
export type Hindrance = Affinity | 'dispel' | 'inhuman' | 'dominated'

export const VERDICTS = [
  'By the book',
  'Allow',
  'Half damage',
  'Double damage',
  'Set the effect',
  'Effect only',
  'Disallow',
  'Backfire',
] as const
export type Verdict = (typeof VERDICTS)[number]

export type Toll = 'burning' | 'poisoned' | 'trapped' | 'thirsty'

/** Each is about its `seat`. A null amount, or dice left out, would give a veiled sheet away. */
export type Event = { seat: number } & (
  | { type: 'idle'; why: Idleness }
  | { type: 'ruling'; verdict: Verdict; intent: string }
  | {
      type: 'cast'
      spell: Spell
      /** Left out in version 1. */
      name?: string
      recalled: boolean
      die: CastingDie | null
      dice: number[]
      targets: number[]
    }
  | {
      type: 'backfire'
      words: string
      cause: Slip | 'die' | 'called' | 'late'
      die: CastingDie | null
      affinity: Affinity
      amount: number | null
    }
  | { type: 'hit'; by: number; amount: number | null; immune: Affinity[]; guard: Guard | null }
  | { type: 'guard'; guard: Guard }
  | { type: 'ward'; aimed: boolean }
  | { type: 'warded'; by: number }
  | { type: 'unguarded'; mark: Mark }
  | { type: 'spared'; by: number }
  | { type: 'withheld'; mark: Mark; why: Hindrance }
  | { type: 'relics'; count: number }
  | { type: 'saved'; die: number }
  | { type: 'marked'; mark: Mark; feet?: number }
  | { type: 'toll'; toll: Toll; amount: number | null }
  | { type: 'healed'; amount: number | null }
  | { type: 'immunities'; immunities: Affinity[] }
  | { type: 'property'; property: Property }
  | { type: 'steadied' | 'freed' | 'petrified' | 'down' }
)
