import { capitalised } from '../capitalised.ts'
import type { Affinity } from './affinities.ts'
import { type Effect, LEAD_EFFECTS } from './effects.ts'
import { invokedBy, perSpell, phraseOf, type Spell } from './words.ts'

export interface Entry {
  name: string
  /** Other words for this same spell count as these, for the ban on repeats. */
  phrase: string
  /** Whom it takes in without Diminius. `everyone` includes allies and the caster. */
  reach: 'foes' | 'everyone'
  effects: readonly Effect[]
  harmless: boolean
  /** Whether a target may save against its effects. */
  save: boolean
}

export type Catalogue = Record<string, Partial<Entry> & { name: string }>

/** The entries of a spell that can be said in either order. */
const eitherWay = (phrase: string, other: string, entry: Catalogue[string]): Catalogue => ({
  [phrase]: entry,
  [other]: { ...entry, phrase },
})

const STEADYING = { name: 'Steadying', effects: ['steady'], harmless: true, save: false } as const
const RELICS = { name: 'Reveal Relics', effects: ['relics'], harmless: true, save: false } as const

/** Every spell that the article names or describes, by its words. It does that, and no more. */
export const CATALOGUE: Catalogue = {
  Diminius: { name: 'Arcane Bolt' },
  Aurelium: { name: 'Tornadic Windstorm', save: false },
  'Aurelium Diminius': { name: 'Blast of Wind' },
  'Aurelium Ecsex Diminius': { name: 'Spinning Lightning', effects: [] },
  ...eitherWay('Ignatia Aquest', 'Aquestria Ignat', { name: 'Scalding Steam', effects: [] }),
  ...eitherWay('Ignatia Aquest Diminius', 'Aquestria Ignat Diminius', {
    name: 'Jet of Steam',
    effects: ['burn'],
  }),
  'Ignatia Fuja Diminius': { name: 'Firebomb', effects: ['throw'] },
  'Ignatia Sangu': { name: 'Flowing Lava', reach: 'everyone', save: false },
  'Ignatia Sangu Diminius': { name: 'Jet of Lava', effects: ['burn', 'petrify'] },
  'Aquestria Tex Diminius': { name: 'Chilled Web', effects: ['web'] },
  'Textilia Aquest': { name: 'Frozen Feet', effects: ['web'], harmless: true, save: false },
  'Interrogatus Fuja': { name: 'Torture', effects: [] },
  'Fugodia Roga': { ...STEADYING, reach: 'everyone' },
  'Fugodia Roga Diminius': STEADYING,
  'Serpico Tex': { name: 'Revealing Webs', effects: ['reveal', 'web'], harmless: true },
  'Serpico Tex Diminius': { name: 'Revealing Snare', effects: ['reveal', 'ensnare'] },
  ...eitherWay('Blasphemia Serpses', 'Serpico Blasphemia', RELICS),
  ...eitherWay('Blasphemia Serpses Diminius', 'Serpico Blasphemia Diminius', RELICS),
}

/** Looks up any spell, in the catalogue or not. A wind takes in everyone, as Aurelium does. */
export const entriesFrom = (catalogue: Catalogue, leadEffects: Record<Affinity, Effect>) =>
  perSpell((spell: Spell): Entry => {
    const { lead, aimed } = spell
    return {
      name: `${aimed ? 'Lance' : 'Storm'} of ${invokedBy(spell).map(capitalised).join(' and ')}`,
      phrase: phraseOf(spell),
      reach: lead === 'air' ? 'everyone' : 'foes',
      effects: lead ? [leadEffects[lead]] : [],
      harmless: false,
      save: !aimed,
      ...catalogue[phraseOf(spell)],
    }
  })

export const entryOf = entriesFrom(CATALOGUE, LEAD_EFFECTS)
