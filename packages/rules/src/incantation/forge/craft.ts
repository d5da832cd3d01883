import type { Shares, Wand } from '../wand.ts'

/** The percentage of max HP given up, by how many levels the wand is below its maker. */
export const SACRIFICES = [50, 40, 30, 20, 10, 5] as const

export interface Crafter {
  level: number
  maxHp: number
  hp: number
}

const sacrificeFor = (levelsBelow: number) =>
  SACRIFICES[Math.min(levelsBelow, SACRIFICES.length - 1)] ?? SACRIFICES[0]

export const craftCost = (hero: Omit<Crafter, 'hp'>, level: number) =>
  Math.ceil((hero.maxHp * sacrificeFor(hero.level - level)) / 100)

/** `cost` comes off the crafter's HP, and cannot be healed in town. */
export function craft(
  hero: Crafter,
  { level, shares }: { level: number; shares: Shares },
): { wand: Wand; cost: number } | { refusal: string } {
  if (level > hero.level) {
    return { refusal: `A hero of level ${hero.level} cannot craft a wand of level ${level}.` }
  }
  const cost = craftCost(hero, level)
  if (cost >= hero.hp) {
    return { refusal: `That wand costs ${cost} HP, and its maker has ${hero.hp} and must keep 1.` }
  }
  return { wand: { level, shares, potency: 1 }, cost }
}
