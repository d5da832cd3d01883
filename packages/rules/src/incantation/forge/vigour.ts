import type { Crafter } from './craft.ts'
import { heroLevel, heroMaxHp, heroRecovery } from './hero.ts'

/** A hero after this many duels, who lacked `wounds` HP when they had fought `woundedAt`. */
export function heroAfter(duels: number, { wounds = 0, woundedAt = 0 } = {}): Crafter {
  const level = heroLevel(duels)
  const maxHp = heroMaxHp(level)
  const missing = Math.max(0, wounds - (duels - woundedAt) * heroRecovery(maxHp))
  return { level, maxHp, hp: maxHp - missing }
}
