import type { Rung } from './ladder.ts'

export const SCHOOLS = ['fire', 'storm', 'mind', 'warding', 'life', 'summoning'] as const
export type School = (typeof SCHOOLS)[number]

/** What a magician may need in order to cast, and a spell may take away for a round. */
export const NEEDS = ['words', 'gestures', 'staff'] as const
type Need = (typeof NEEDS)[number]
export type Hold = Need | 'everything'

/** The trait that resists each form of attack. */
export const RESISTED_BY = { bolt: 'agility', charm: 'willpower', fiend: 'willpower' } as const
export type Form = keyof typeof RESISTED_BY
export type Resistance = (typeof RESISTED_BY)[Form]

export interface Attack {
  kind: 'attack'
  form: Form
  /** Levels of health. */
  harm: number
  /** It strikes every foe. */
  area?: true
  holds?: Hold
  rattles?: true
  /** Wounds of the caster's own that a hit mends. */
  leeches?: number
}

export type Effect =
  | Attack
  | { kind: 'guard'; against: Exclude<Form, 'fiend'>; reflects: boolean }
  | { kind: 'breach'; harm: number }
  | { kind: 'mend'; levels: number }
  | { kind: 'empower'; bonus: number }
  /** Whatever the player described, with no number changed. */
  | { kind: 'story' }

export interface Spell {
  title: string
  difficulty: Rung
  schools: readonly School[]
  effect: Effect
  /** It is begun in one round, for all to see, and rolled in the next. */
  slow?: true
}

/** Added to a resistance roll by a duelist who casts nothing. */
export const BRACE_BONUS = 1
/** Added to next round's Magic rolls when one's guard swallows an attack. */
export const POISE_BONUS = 2
export const RATTLE_PENALTY = 1

const spell = (title: string, difficulty: Rung, schools: School[], effect: Effect): Spell => ({
  title,
  difficulty,
  schools,
  effect,
})

type Riders = Omit<Attack, 'kind' | 'form' | 'harm'>
const attack = (form: Form) => (harm: number, riders?: Riders) =>
  ({ kind: 'attack', form, harm, ...riders }) satisfies Attack
export const bolt = attack('bolt')
export const charm = attack('charm')
export const stops = (against: 'bolt' | 'charm') =>
  ({ kind: 'guard', against, reflects: false }) satisfies Effect
const returns = (against: 'bolt' | 'charm') => ({ ...stops(against), reflects: true })

/** The formula spells. All are house rules: the article lists none. */
export const SPELLS = {
  gust: spell('Gust', 'poor', ['storm'], bolt(1, { holds: 'staff' })),
  firebolt: spell('Firebolt', 'fair', ['fire'], bolt(2)),
  briars: spell('Briars', 'good', ['life'], bolt(1, { holds: 'gestures' })),
  lightning: spell('Lightning', 'great', ['storm'], bolt(4)),
  firestorm: spell('Firestorm', 'great', ['fire', 'storm'], bolt(3, { area: true })),

  doubt: spell('Doubt', 'mediocre', ['mind'], charm(1, { rattles: true })),
  leech: spell('Leech', 'fair', ['mind', 'life'], charm(1, { leeches: 1 })),
  hush: spell('Hush', 'good', ['mind'], charm(1, { holds: 'words' })),
  nightmare: spell('Nightmare', 'good', ['mind'], charm(3)),

  aegis: spell('Aegis', 'poor', ['warding'], stops('bolt')),
  calm: spell('Calm', 'poor', ['warding'], stops('charm')),
  mirror: spell('Mirror', 'mediocre', ['warding'], returns('bolt')),
  echo: spell('Echo', 'mediocre', ['warding', 'mind'], returns('charm')),

  shatter: spell('Shatter', 'mediocre', ['storm'], { kind: 'breach', harm: 2 }),
  kindle: spell('Kindle', 'mediocre', ['fire'], { kind: 'empower', bonus: 2 }),
  mend: spell('Mend', 'fair', ['life'], { kind: 'mend', levels: 2 }),
  fiend: { ...spell('Fiend', 'great', ['summoning'], attack('fiend')(7)), slow: true } as Spell,
}
export type SpellId = keyof typeof SPELLS
export const SPELL_IDS = Object.keys(SPELLS) as SpellId[]

export const isHostile = ({ kind }: Effect) => kind === 'attack' || kind === 'breach'
export const isArea = (effect: Effect) => effect.kind === 'attack' && effect.area === true

/** Whether a breach catches someone who is casting this. */
export const isExposed = ({ effect, slow }: Spell) => slow === true || !isHostile(effect)
