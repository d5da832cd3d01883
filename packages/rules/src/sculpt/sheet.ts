import type { Range } from './places.ts'
import { TAG_NAMES, type Tag } from './tags.ts'

export const ATTRIBUTES = ['str', 'dex', 'wil'] as const
export type Attribute = (typeof ATTRIBUTES)[number]
export const SCORES = ['hp', ...ATTRIBUTES] as const
type Score = (typeof SCORES)[number]
export type Scores = Record<Score, number>

export const SCORE_TITLES: Record<Score, string> = { hp: 'HP', str: 'STR', dex: 'DEX', wil: 'WIL' }
export const FATES = { str: 'dead', dex: 'paralysed', wil: 'delirious' } as const

export const SLOTS = 10
export const TOME_SLOTS = 2
export const MAX_ARMOR = 3
export const MAX_MAGIC_DICE = 4
export const MAX_HP = 60
export const MAX_ATTRIBUTE = 18

export const WEAPON_NAMES = ['fists', 'staff', 'sword', 'greataxe', 'javelin', 'bow'] as const
export type Weapon = (typeof WEAPON_NAMES)[number]
export const WEAPONS: Record<Weapon, { die: number; reach: Range }> = {
  fists: { die: 4, reach: 'close' },
  staff: { die: 6, reach: 'close' },
  sword: { die: 8, reach: 'close' },
  greataxe: { die: 10, reach: 'close' },
  javelin: { die: 6, reach: 'near' },
  bow: { die: 6, reach: 'far' },
}

export interface Sheet extends Scores {
  armor: number
  /** Gifted training: how many Magic Dice. With any, the character carries a tome. */
  gifted: number
  tome: Tag[]
  weapon: Weapon
  /** Slots taken by everything but the tome and Fatigue. */
  gear: number
  fatigue: number
  lost: Scores
}

export const UNHURT: Scores = { hp: 0, str: 0, dex: 0, wil: 0 }

/** Far sturdier than Cairn's d6 of HP, so that a duel lasts several rounds. */
export const DUELIST: Sheet = {
  hp: 24,
  str: 15,
  dex: 11,
  wil: 12,
  armor: 2,
  gifted: MAX_MAGIC_DICE,
  tome: [...TAG_NAMES],
  weapon: 'staff',
  gear: 1,
  fatigue: 0,
  lost: UNHURT,
}

type Pack = Pick<Sheet, 'gifted' | 'gear' | 'fatigue'>

export const tomeSlots = ({ gifted }: Pack) => (gifted > 0 ? TOME_SLOTS : 0)
export const freeSlots = (pack: Pack) => SLOTS - tomeSlots(pack) - pack.gear - pack.fatigue

/** Each Magic Die needs an empty slot. */
export const diceAtHand = (pack: Pack) => Math.min(pack.gifted, freeSlots(pack))

/** The scores as they stand. A full pack means 0 HP. */
export const scoresOf = (sheet: Sheet): Scores => ({
  hp: freeSlots(sheet) > 0 ? sheet.hp - sheet.lost.hp : 0,
  str: sheet.str - sheet.lost.str,
  dex: sheet.dex - sheet.lost.dex,
  wil: sheet.wil - sheet.lost.wil,
})

export function fateOf(sheet: Sheet) {
  const spent = ATTRIBUTES.find((attribute) => sheet.lost[attribute] >= sheet[attribute])
  return spent ? FATES[spent] : null
}

export function shareOf(now: Scores, full: Scores): number {
  const weakest = Math.min(...ATTRIBUTES.map((attribute) => now[attribute] / full[attribute]))
  return (now.hp / full.hp + weakest) / 2
}

export const shareLeft = (sheet: Sheet) => shareOf(scoresOf(sheet), sheet)

/** Damage comes off HP, and what is left of it off the attribute. */
export function wound(sheet: Sheet, damage: number, attribute: Attribute) {
  const now = scoresOf(sheet)
  const toHp = Math.min(damage, now.hp)
  const past = Math.min(damage - toHp, now[attribute])
  const lost = { ...sheet.lost }
  lost.hp += toHp
  lost[attribute] += past
  return { sheet: { ...sheet, lost }, past }
}

export const tire = (sheet: Sheet, fatigue: number): Sheet => ({
  ...sheet,
  fatigue: sheet.fatigue + Math.min(fatigue, freeSlots(sheet)),
})

/** A save is a d20 at or under the score, and above the difficulty. */
export function passes(roll: number, score: number, difficulty = 0): boolean {
  // The article's orc must roll above 1, so a difficulty overrides Cairn's "1 always passes".
  if (roll <= difficulty || roll === 20) return false
  return roll === 1 || roll <= score
}
