import { type Catalogue, entriesFrom, entryOf } from './catalogue.ts'
import { LEAD_EFFECTS } from './effects.ts'
import { ILL_EFFECTS, MARKS } from './marks.ts'
import { RACK, RACK_LEVEL } from './rack.ts'

/** A duel's state and its scene say which rules it follows. Those of version 1 say nothing. */
export interface Versioned {
  version?: 2
}

/**
 * Beside its tables below, version 1 has no wards and no exhaustion, and explains nothing that it
 * withholds. An effect rests while its word leads, immunity to that word stops every effect, and a
 * snare may break by itself.
 */
export const inVersion1 = ({ version }: Versioned) => version === undefined

const FIRST_CATALOGUE: Catalogue = {
  Diminius: { name: 'Arcane Bolt' },
  Aurelium: { name: 'Tornadic Windstorm' },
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
const FIRST_LEAD_EFFECTS: typeof LEAD_EFFECTS = { ...LEAD_EFFECTS, web: 'web' }

const NEWEST = { entryOf, leadEffects: LEAD_EFFECTS, illEffects: ILL_EFFECTS, marks: MARKS }

export const FIRST_EDITION: typeof NEWEST = {
  entryOf: entriesFrom(FIRST_CATALOGUE, FIRST_LEAD_EFFECTS),
  leadEffects: FIRST_LEAD_EFFECTS,
  illEffects: { ...ILL_EFFECTS, blaspheme: 'dominated', demand: 'dominated', web: 'webbed' },
  marks: {
    ...MARKS,
    webbed: MARKS.tangled,
    ensnared: { ...MARKS.tangled, text: 'is held as if webbed, until a save or hacking free' },
    dominated: { die: -3, text: 'casts for damage alone, with −3 on the casting die' },
  },
}

export const FIRST_RACK = { ...RACK, snare: { ...RACK.snare, level: RACK_LEVEL } }

/** The tables that a duel is played by. */
export const editionOf = (duel: Versioned) => (inVersion1(duel) ? FIRST_EDITION : NEWEST)
