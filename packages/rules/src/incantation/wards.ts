import { inVersion1, type Versioned } from './editions.ts'
import { shareOf, type Wand } from './wand.ts'
import type { Spell } from './words.ts'

/** The greatest share of a wand that one word may call on, and leave enough for a ward. */
export const WARDING_SHARE = 50

/**
 * What one word leaves unspoken of a wand wards its caster for the round (house). The ward stops a
 * spell of the same shape, aimed or area, unless that one holds back too.
 */
export const holdsBack = (duel: Versioned, { lead, second }: Spell, wand: Wand) =>
  !inVersion1(duel) && lead !== null && second === null && shareOf(wand, lead) <= WARDING_SHARE

/** `ward` is the spell that raised it. Nothing stops Diminius alone. */
export const wardStops = (duel: Versioned, ward: Spell | undefined, spell: Spell, wand: Wand) =>
  ward?.aimed === spell.aimed && spell.lead !== null && !holdsBack(duel, spell, wand)
