import { capitalised } from '../capitalised.ts'
import { type Effect, LEAD_EFFECTS } from './effects.ts'
import { invokedBy, phraseOf, type Spell } from './words.ts'

interface Entry {
  name: string
  /** Whom it takes in without Diminius. `everyone` includes allies and the caster. */
  reach: 'foes' | 'everyone'
  effects: readonly Effect[]
  harmless: boolean
}

/** Every spell that the article names or describes, by its words. */
export const CATALOGUE: Record<string, Partial<Entry> & { name: string }> = {
  Diminius: { name: 'Arcane Bolt' },
  Aurelium: { name: 'Tornadic Windstorm', reach: 'everyone' },
  'Aurelium Diminius': { name: 'Blast of Wind' },
  'Aurelium Ecsex Diminius': { name: 'Spinning Lightning' },
  'Ignatia Aquest': { name: 'Scalding Steam' },
  'Aquestria Ignat': { name: 'Scalding Steam' },
  'Ignatia Fuja Diminius': { name: 'Firebomb', effects: ['burn', 'throw'] },
  'Ignatia Sangu': { name: 'Flowing Lava', reach: 'everyone' },
  'Ignatia Sangu Diminius': { name: 'Jet of Lava', effects: ['burn', 'petrify'] },
  'Aquestria Tex Diminius': { name: 'Chilled Web', effects: ['web'] },
  'Textilia Aquest': { name: 'Frozen Feet' },
  'Interrogatus Fuja': { name: 'Torture' },
  'Fugodia Roga': { name: 'Steadying', reach: 'everyone', effects: ['steady'], harmless: true },
  'Serpico Tex': { name: 'Revealing Webs', effects: ['reveal', 'web'] },
  'Serpico Tex Diminius': { name: 'Revealing Snare', effects: ['reveal', 'ensnare'] },
  'Blasphemia Serpses': { name: 'Reveal Relics', effects: ['reveal'] },
  'Serpico Blasphemia': { name: 'Reveal Relics' },
}

/** Any spell, in the catalogue or not. A wind takes in everyone, as Aurelium does. */
export function entryOf(spell: Spell): Entry {
  const { lead, aimed } = spell
  return {
    name: `${aimed ? 'Lance' : 'Storm'} of ${invokedBy(spell).map(capitalised).join(' and ')}`,
    reach: lead === 'air' ? 'everyone' : 'foes',
    effects: lead ? [LEAD_EFFECTS[lead]] : [],
    harmless: false,
    ...CATALOGUE[phraseOf(spell)],
  }
}
