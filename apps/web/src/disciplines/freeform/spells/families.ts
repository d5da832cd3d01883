import { SPELL_IDS, SPELLS, type Spell, type SpellId } from '@wandplay/rules/freeform'

/** How the catalogue is grouped for a player, with what each group is for. */
export const FAMILIES = {
  Bolts: 'Agility resists them.',
  Charms: 'Willpower resists them.',
  Counters: 'Each answers one kind of spell, so it pays only if you guess right.',
  Rites: 'They help later, or take longer.',
}
export type Family = keyof typeof FAMILIES
export const FAMILY_NAMES = Object.keys(FAMILIES) as Family[]

export function familyOf({ effect, slow }: Spell): Family {
  if (effect.kind === 'guard' || effect.kind === 'breach') return 'Counters'
  if (effect.kind !== 'attack' || slow) return 'Rites'
  return effect.form === 'bolt' ? 'Bolts' : 'Charms'
}

export const spellsIn = (family: Family): SpellId[] =>
  SPELL_IDS.filter((id) => familyOf(SPELLS[id]) === family)
