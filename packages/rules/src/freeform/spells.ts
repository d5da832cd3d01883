import type { Rung } from './ladder.ts'

export const SCHOOLS = ['fire', 'storm', 'mind', 'warding', 'life', 'summoning'] as const
export type School = (typeof SCHOOLS)[number]

/** What a magician may need in order to cast, and a spell may take away for a round. */
export const NEEDS = ['words', 'gestures', 'staff'] as const
type Need = (typeof NEEDS)[number]
export type Hold = Need | 'everything'

export const FORMS = ['bolt', 'charm'] as const
export type Form = (typeof FORMS)[number]

/** The trait that resists each form of attack. */
export const RESISTED_BY = { bolt: 'agility', charm: 'willpower' } as const
export type Resistance = (typeof RESISTED_BY)[Form]

interface Extent {
  /** It takes in every foe, or the caster's whole side. */
  area?: true
  /** It goes on for `LASTING_ROUNDS` more. */
  lasts?: true
}

export interface Attack extends Extent {
  kind: 'attack'
  form: Form
  /** Levels of health. */
  harm: number
  /** Its caster steps in, and resists worse this round. */
  touch?: true
  /** No guard stops it. */
  pierces?: true
  holds?: Hold
  /** Taken off the target's Magic rolls next round. */
  rattles?: number
  /** Wounds of the caster's own that a hit mends. */
  leeches?: number
}

export type Effect = Extent &
  (
    | Attack
    | { kind: 'guard'; against: Form; reflects: boolean }
    | { kind: 'breach'; harm: number }
    | { kind: 'mend'; levels: number }
    | { kind: 'empower'; bonus: number }
    /** Whatever the player described, with no number changed. */
    | { kind: 'story' }
  )

export interface Spell {
  title: string
  difficulty: Rung
  schools: readonly School[]
  effect: Effect
  /** It is begun in one round, for all to see, and rolled in the next. */
  slow?: true
  /** Its name on the list, which a sheet may know as a formula. */
  formula?: string
}

/** Added to a resistance roll by a duelist who casts nothing. */
export const BRACE_BONUS = 1
/** Taken off the resistance rolls of a duelist who tries a spell by touch. */
export const TOUCH_PENALTY = 2
/** Added to next round's Magic rolls when one's guard swallows an attack. */
export const POISE_BONUS = 2
export const RATTLE_PENALTY = 1
export const LASTING_ROUNDS = 2

type Riders = Omit<Attack, 'kind' | 'form' | 'harm'>
export const attack = (form: Form, harm: number, riders?: Riders) =>
  ({ kind: 'attack', form, harm, ...riders }) satisfies Attack
export const bolt = (harm: number, riders?: Riders) => attack('bolt', harm, riders)
export const charm = (harm: number, riders?: Riders) => attack('charm', harm, riders)
export const stops = (against: Form) =>
  ({ kind: 'guard', against, reflects: false }) satisfies Effect

export const isHostile = ({ kind }: Effect) => kind === 'attack' || kind === 'breach'
export const isArea = (effect: Effect) => effect.area === true

/** Whether a breach catches someone who is casting this. */
export const isExposed = ({ effect, slow }: Spell) => slow === true || !isHostile(effect)
