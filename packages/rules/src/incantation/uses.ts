import type { Affinity } from './affinities.ts'
import { answers, shareInvoked } from './casting.ts'
import { CATALOGUE } from './catalogue.ts'
import type { Wand } from './wand.ts'
import { invokedBy, phraseOf, readWords, type Spell } from './words.ts'

/** What the article makes each affinity good for, in and out of a fight. */
export const USES: Record<Affinity, string> = {
  air: 'winds and weather',
  earth: 'cracks and spikes of stone',
  electricity: 'sparks, shocks and fences',
  fire: 'flame and light',
  water: 'water, ice and shadow',
  athletics: 'floating and footing',
  blaspheme: 'lore and persuasion',
  blood: 'cures, poisons and alchemy',
  demand: 'moving things, ruling people',
  obedience: 'beasts, growth and shrinking',
  revelation: 'finding, hiding and translating',
  theft: 'locks, traps and forgery',
  truth: 'catching lies, ending spells',
  web: 'ropes and sticky ground',
}

/** The spell that some words are on a wand, or why they are none. */
export function readOn(wand: Wand, words: string) {
  const reading = readWords(words)
  return typeof reading === 'object' && !answers(wand, reading) ? 'wrong wand' : reading
}

/** A spell in a line: its name if the article gives it one, and what its affinities are good for. */
export function tellUses(spell: Spell, wand: Wand) {
  const invoked = invokedBy(spell)
  const name = CATALOGUE[phraseOf(spell)]?.name
  const uses = invoked.map((affinity) => USES[affinity]).join('; ')
  const draws =
    invoked.length > 0 && `It draws on ${shareInvoked(wand, invoked)}% of the wand: ${uses}.`
  return [name && `${name}.`, draws].filter(Boolean).join(' ')
}
