import { RACK_LEVEL } from '../rack.ts'
import type { Crafter } from './craft.ts'

// Away from a table, the forge belongs to the player's own hero. All of this is house.

export const DUELS_A_LEVEL = 5
export const MAX_HERO_LEVEL = 12

/** A new hero can just match the rack. */
const heroLevel = (duels: number) =>
  Math.min(MAX_HERO_LEVEL, RACK_LEVEL + Math.floor(duels / DUELS_A_LEVEL))

const heroMaxHp = (level: number) => 20 + 10 * level

/** The HP that come back with each duel fought. None ever do in town. */
export const heroRecovery = (maxHp: number) => Math.ceil(maxHp / 4)

/** A hero after this many duels, who lacked `wounds` HP when they had fought `woundedAt`. */
export function heroAfter(duels: number, { wounds = 0, woundedAt = 0 } = {}): Crafter {
  const level = heroLevel(duels)
  const maxHp = heroMaxHp(level)
  const missing = Math.max(0, wounds - (duels - woundedAt) * heroRecovery(maxHp))
  return { level, maxHp, hp: maxHp - missing }
}

/** What a hero lacks of their max HP after this much more damage. */
export const woundsAfter = ({ maxHp, hp }: Crafter, damage: number) =>
  Math.min(maxHp, maxHp - hp + damage)
