import type { Affinity } from './affinities.ts'
import type { Genre, Wand } from './wand.ts'

export const DEFAULT_HP = 90
export const MAX_HP = 9999
export const MAX_MAGIC = 99
export const MAX_HANDS = 8
export const DEFAULT_BACKFIRE = 5
export const MAX_BACKFIRE = 29
export const MAX_INTENT_LENGTH = 300

export interface Rules {
  roundLimit: number | null
  refereed: boolean
  /** A casting die of this or less backfires. */
  backfire: number
  banRepeats: boolean
  /** Casts in this duel for each wand that has no charges of its own. */
  charges: number | null
  genre: Genre
  /** Words are typed from memory on the quick clock, and late ones backfire. */
  byHeart?: boolean | undefined
}

export interface Sheet {
  level: number
  /** The maximum, from which `damage` and `sacrifice` come off. */
  hp: number
  damage: number
  /** HP given to the forge, which nothing heals in town. */
  sacrifice: number
  combatMagic: number
  amityMagic: number
  /** The kind of creature, which is what Memorium remembers. */
  kind: string
  humanoid: boolean
  hands: number
  immunities: Affinity[]
  /** The first of them start in hand, one a hand. */
  wands: Wand[]
}

export const hpLeft = ({ hp, damage, sacrifice }: Pick<Sheet, 'hp' | 'damage' | 'sacrifice'>) =>
  Math.max(0, hp - damage - sacrifice)

/** Wounds mend first. What was given to the forge comes back only out of town. */
export function healed(sheet: Sheet, points: number, inTown: boolean): Sheet {
  const spare = inTown ? 0 : Math.max(0, points - sheet.damage)
  return {
    ...sheet,
    damage: Math.max(0, sheet.damage - points),
    sacrifice: Math.max(0, sheet.sacrifice - spare),
  }
}

/** Wands are counted from 0, in the order of the sheet. */
export interface Cast {
  words: string
  /** Left out, the wand in hand that best answers to the words. */
  wand?: number | undefined
  /** Left out, the first foe. */
  target?: number | undefined
  /** What the caster means it to do, for a game master to rule on. */
  intent?: string | undefined
}

export type Move = Cast | { draw: number; stow?: number | undefined } | { wait: true }
