import { capitalised } from '../capitalised.ts'
import { POOR, rungAt } from './ladder.ts'
import { attack, type Effect, FORMS, type Form, type School, type Spell, stops } from './spells.ts'

export const REACHES = ['one', 'touch', 'all'] as const
export const DURATIONS = ['brief', 'lasting'] as const
export const ELEMENTS = ['fire', 'storm', 'life'] as const

/** What a spell is made of. All of it is house rules: the article leaves pricing to a game master. */
export interface Parts {
  effect: EffectId
  strength: number
  reach: (typeof REACHES)[number]
  duration: (typeof DURATIONS)[number]
  /** What resists it, or what it guards against. */
  form: Form
  /** The school of a bolt. */
  element: (typeof ELEMENTS)[number]
}
export type Part = Exclude<keyof Parts, 'effect'>
export const PARTS: readonly Part[] = ['strength', 'reach', 'duration', 'form', 'element']

/** A spell as its maker gives it. A part that is left out takes its first option. */
export type Composition = {
  effect: EffectId
  name?: string | undefined
  words?: string | undefined
} & {
  [Each in Part]?: Parts[Each] | undefined
}

export const MAX_SPELL_NAME = 24
export const MAX_SPELL_WORDS = 60
export const MAX_KEPT = 12

/** What a player keeps from one duel to the next. */
export interface Spellbook {
  spells?: Composition[] | undefined
}

interface Recipe {
  /** The difficulty at each strength that it comes in, where Fair is 0. */
  prices: Record<number, number>
  /** What it adds to make it last, if it can. */
  lasting?: number
  /** Without one, it is an attack of the school of its form, and may be cast by touch. */
  school?: School
  /** Nothing resists it, and it guards against nothing. */
  formless?: true
  make(strength: number, form: Form): Effect
}

const RECIPES = {
  wound: {
    prices: { 1: -2, 2: 0, 3: 1, 4: 2, 5: 3 },
    lasting: 1,
    make: (strength, form) => attack(form, strength),
  },
  drain: {
    prices: { 1: -1, 2: 1, 3: 4 },
    make: (strength, form) => attack(form, strength, { leeches: strength }),
  },
  rattle: {
    prices: { 1: -1, 2: 0, 3: 1 },
    lasting: 1,
    make: (strength, form) => attack(form, 1, { rattles: strength }),
  },
  silence: {
    prices: { 1: 0, 2: 1, 3: 3 },
    make: (strength, form) => attack(form, strength, { holds: 'words' }),
  },
  bind: {
    prices: { 1: 0, 2: 1, 3: 3 },
    make: (strength, form) => attack(form, strength, { holds: 'gestures' }),
  },
  disarm: {
    prices: { 1: -2 },
    make: (strength, form) => attack(form, strength, { holds: 'staff' }),
  },
  summon: {
    prices: { 5: 0, 6: 1, 7: 2 },
    school: 'summoning',
    make: (strength, form) => attack(form, strength, { pierces: true }),
  },
  ward: { prices: { 1: -2 }, lasting: 1, school: 'warding', make: (_, form) => stops(form) },
  reflect: {
    prices: { 1: -1 },
    school: 'warding',
    make: (_, form) => ({ ...stops(form), reflects: true }),
  },
  shatter: {
    prices: { 1: -2, 2: -1, 3: 1 },
    school: 'storm',
    formless: true,
    make: (harm) => ({ kind: 'breach', harm }),
  },
  mend: {
    prices: { 1: -2, 2: 0, 3: 2 },
    lasting: 3,
    school: 'life',
    formless: true,
    make: (levels) => ({ kind: 'mend', levels }),
  },
  kindle: {
    prices: { 1: -2, 2: -1, 3: 0 },
    lasting: 1,
    school: 'fire',
    formless: true,
    make: (bonus) => ({ kind: 'empower', bonus }),
  },
} satisfies Record<string, Recipe>
export type EffectId = keyof typeof RECIPES
export const EFFECTS: Record<EffectId, Recipe> = RECIPES
export const EFFECT_IDS = Object.keys(EFFECTS) as EffectId[]

export const REACH_PRICES = { one: 0, touch: -1, all: 1 }

/** What each part of such a spell may be. A part with one option is no choice. */
export function optionsFor({ effect, form }: Composition): {
  [Each in Part]: readonly Parts[Each][]
} {
  const { prices, lasting, school, formless } = EFFECTS[effect]
  return {
    strength: Object.keys(prices).map(Number),
    reach: school ? ['one', 'all'] : REACHES,
    duration: lasting ? DURATIONS : ['brief'],
    form: formless ? ['bolt'] : FORMS,
    element: school || form === 'charm' ? ['fire'] : ELEMENTS,
  }
}

export const partsOf = (given: Composition): Parts => ({
  effect: given.effect,
  strength: given.strength ?? optionsFor(given).strength[0] ?? 1,
  reach: given.reach ?? 'one',
  duration: given.duration ?? 'brief',
  form: given.form ?? 'bolt',
  element: given.element ?? 'fire',
})

/** The same for two compositions that differ only in the parts that they leave out. */
export const keyOf = (spell: Composition) =>
  JSON.stringify([spell.name, spell.words, partsOf(spell)])

export const distinct = (spells: readonly Composition[]) => [
  ...new Map(spells.map((spell) => [keyOf(spell), spell])).values(),
]

/** The level of a spell's difficulty, which is never below Poor. */
function priceOf({ effect, strength, reach, duration }: Parts): number {
  const { prices, lasting = 0 } = EFFECTS[effect]
  const base = prices[strength]
  if (base === undefined) throw new RangeError(`${effect} has no strength ${strength}`)
  return Math.max(POOR, base + REACH_PRICES[reach] + (duration === 'lasting' ? lasting : 0))
}

function schoolsOf({ effect, reach, form, element }: Parts): School[] {
  const { school } = EFFECTS[effect]
  if (school) return effect === 'reflect' && form === 'charm' ? [school, 'mind'] : [school]
  const schools = new Set<School>([form === 'charm' ? 'mind' : element])
  if (effect === 'drain') schools.add('life')
  if (form === 'bolt' && reach === 'all') schools.add('storm')
  return [...schools]
}

/** For a spell that its maker did not name. */
function plainName({ effect, reach, duration, form }: Parts): string {
  const noun = effect === 'wound' ? form : effect
  const manner = { one: '', touch: 'close ', all: 'wide ' }[reach]
  return capitalised(`${duration === 'lasting' ? 'lasting ' : ''}${manner}${noun}`)
}

function priced(composition: Composition): Spell {
  const parts = partsOf(composition)
  const { strength, reach, duration, form } = parts
  return {
    title: composition.name ?? plainName(parts),
    difficulty: rungAt(priceOf(parts)),
    schools: schoolsOf(parts),
    effect: {
      ...EFFECTS[parts.effect].make(strength, form),
      ...(reach === 'touch' && { touch: true }),
      ...(reach === 'all' && { area: true }),
      ...(duration === 'lasting' && { lasts: true }),
    },
    ...(parts.effect === 'summon' && { slow: true }),
  }
}

// A search plays the same few compositions out many thousand times.
const known = new WeakMap<Composition, Spell>()

export function spellFrom(composition: Composition): Spell {
  const spell = known.get(composition) ?? priced(composition)
  known.set(composition, spell)
  return spell
}
