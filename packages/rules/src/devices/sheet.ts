import {
  bestOf,
  type Device,
  isBestowed,
  isOwned,
  isSymbol,
  isWeapon,
  OWNER_LEVEL,
} from './device.ts'
import type { Spell } from './spells.ts'
import type { Creed } from './turning.ts'
import type { Weapon } from './weapons.ts'

export const CALLINGS = ['magic-user', 'cleric', 'fighter', 'thief', 'monster'] as const
export type Calling = (typeof CALLINGS)[number]

/** The bounds of a sheet's numbers, for its schema and its dials alike. */
export const NUMBERS = {
  level: { title: 'Level or Hit Dice', min: 1, max: 36 },
  hp: { title: 'Full HP', min: 1, max: 999 },
  ac: { title: 'Armour class', min: -20, max: 9 },
  toHit: { title: 'Roll to hit armour class 0', min: 1, max: 20 },
  save: { title: 'Save against spells', min: 2, max: 20 },
  attacks: { title: 'Attacks a round', min: 1, max: 4 },
  damageBonus: { title: 'Damage bonus', min: -3, max: 30 },
  padlocks: { title: 'Iron padlocks', min: 0, max: 99 },
}

/** What a game master decides in play. */
export const CIRCUMSTANCES = {
  surprised: 'Surprised this round',
  hidden: 'Unnoticed until it acts',
  invisible: 'Invisible',
  swornEnemy: 'Sworn enemy of the faith',
}

export const MAX_DEVICES = 4
export const MAX_SPELLS = 16

export interface Sheet extends Creed {
  calling: Calling
  hp: number
  wounds: number
  ac: number
  toHit: number
  /** Left out, it comes from the cleric's or the magic-user's table. */
  save?: number | undefined
  attacks: number
  weapon: Weapon
  damageBonus: number
  /** What one blow, struck in place of all the round's, adds to its damage. Without it, none can be. */
  smash?: number | undefined
  devices: Device[]
  spells: Spell[]
  padlocks: number
  playerCharacter: boolean
  surprised: boolean
  hidden: boolean
  invisible: boolean
}

/** Saves against spells, each with the last level that it holds for. */
// biome-ignore format: a table
const SAVES = {
  'magic-user': [[5, 15], [10, 12], [15, 9], [20, 6], [24, 4], [28, 3], [36, 2]],
  cleric: [[4, 15], [8, 13], [12, 11], [16, 9], [20, 7], [24, 5], [28, 4], [32, 3], [36, 2]],
} as const

export function saveOf({ save, calling, level }: Sheet): number {
  const table = SAVES[calling === 'cleric' ? 'cleric' : 'magic-user']
  return save ?? table.find(([last]) => level <= last)?.[1] ?? NUMBERS.save.min
}

export const hpLeft = ({ hp, wounds }: Sheet) => hp - wounds
export const shareLeft = (sheet: Sheet) => hpLeft(sheet) / sheet.hp

/** Negative damage heals. */
export const wounded = (sheet: Sheet, damage: number): Sheet => ({
  ...sheet,
  wounds: Math.max(0, Math.min(sheet.hp, sheet.wounds + damage)),
})

/** One use of the spell is spent, and Spellcheck's padlock with it. */
export const afterCasting = (sheet: Sheet, spell: Spell): Sheet => ({
  ...sheet,
  spells: sheet.spells.map((each) => (each === spell ? { ...each, spent: each.spent + 1 } : each)),
  padlocks: sheet.padlocks - (spell.effect === 'spellcheck' ? 1 : 0),
})

export const isUnseen = ({ hidden, invisible }: Sheet) => hidden || invisible

/** Innate powers and items do not make a spellcaster. */
export const isCaster = ({ spells }: Sheet) => spells.some(({ source }) => source === 'memorized')

/** A personal weapon is used before any other. */
export function armsOf({ devices, weapon }: Sheet): { weapon: Weapon; plus: number } {
  const device = bestOf(devices, isWeapon)
  return device && isWeapon(device)
    ? { weapon: device.kind, plus: device.plus }
    : { weapon, plus: 0 }
}

/** Why this character cannot have these devices, or null if they can. */
export function ownershipFault({ devices, level, calling }: Sheet): string | null {
  const owned = devices.filter(isOwned)
  if (devices.length > MAX_DEVICES) return `nobody can carry more than ${MAX_DEVICES} devices`
  if (owned.filter((device) => !isBestowed(device)).length > 1) {
    return 'an owner has one device at a time, besides any bestowed by a deity'
  }
  if (level < OWNER_LEVEL && owned.some(({ bond }) => bond === 'attuned')) {
    return `below level ${OWNER_LEVEL} a device can only be on loan`
  }
  return calling !== 'cleric' && owned.some(isSymbol) ? 'a holy symbol serves only a cleric' : null
}

/** The owner loses a tenth of their full HP for good, though never the last point. */
export function withDeviceDestroyed(sheet: Sheet, index: number): Sheet {
  const device = sheet.devices[index]
  const hp = device && isOwned(device) ? Math.max(1, sheet.hp - Math.ceil(sheet.hp / 10)) : sheet.hp
  const wounds = hp - Math.min(hp, hpLeft(sheet))
  return { ...sheet, hp, wounds, devices: sheet.devices.toSpliced(index, 1) }
}

export const isSlain = (sheet: Sheet) => hpLeft(sheet) === 0 && sheet.nature === 'living'

/** The devices that go with a killed owner. The undead keep theirs, and a borrowed one is its lender's. */
export const lostInDeath = (sheet: Sheet) =>
  isSlain(sheet) ? sheet.devices.filter((each) => isOwned(each) && !each.owner) : []
