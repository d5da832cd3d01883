import { levelOf, TERRIBLE } from './ladder.ts'
import type { Sheet } from './setup.ts'
import { NEEDS, type Resistance, type School } from './spells.ts'

export const RESTRICTIONS = [...NEEDS, 'insanity'] as const
export type Restriction = (typeof RESTRICTIONS)[number]

/** The most levels that a sheet records as lost in any one way. */
export const MAX_LOST = 30
export const MAX_FUDGE_POINTS = 20
export const MAX_ITEMS = 12
export const MAX_ITEM_BONUS = 2
export const MAX_GIFTS = 99
export const MAX_PENALTY = 4
export const MAX_DESCRIPTION = 200

export const DEFAULT_TRAITS = {
  magic: 'great',
  health: 'legendary',
  willpower: 'good',
  agility: 'good',
  fudgePoints: 2,
} as const
export const DEFAULT_RESTRICTIONS = ['words', 'gestures'] as const
export const DEFAULT_PENALTY = 0

export const healthOf = (sheet: Sheet) => levelOf(sheet.health) - sheet.wounds - sheet.strain
export const manaOf = ({ mana, manaSpent }: Sheet) =>
  mana === 'none' ? null : levelOf(mana) - manaSpent

/** How many more levels can be lost before the trait is below Terrible. */
export const levelsLeft = (level: number) => Math.max(0, level - TERRIBLE + 1)

export const healthShare = (sheet: Sheet) =>
  levelsLeft(healthOf(sheet)) / levelsLeft(levelOf(sheet.health))

export const inComa = (sheet: Sheet) => healthOf(sheet) < TERRIBLE
export const isDrained = (sheet: Sheet) => (manaOf(sheet) ?? TERRIBLE) < TERRIBLE

export const resistanceOf = (sheet: Sheet, trait: Resistance) =>
  levelOf(sheet[trait]) - (trait === 'willpower' ? sheet.madness : 0)

/** The skill for a spell of these schools: the lowest that applies. Null if one is lacking. */
export function skillFor(sheet: Sheet, schools: readonly School[]): number | null {
  const general = sheet.magic === 'none' ? -Infinity : levelOf(sheet.magic)
  if (sheet.specialisations.length === 0) return sheet.magic === 'none' ? null : general
  const skillIn = (school: School) => {
    const special = sheet.specialisations.find((each) => each.school === school)
    return Math.max(general, special ? levelOf(special.level) : -Infinity)
  }
  const lowest = schools.length > 0 ? Math.min(...schools.map(skillIn)) : general
  return Number.isFinite(lowest) ? lowest : null
}

/** Enchanted items do not add up: the best one that fits counts. */
export const itemBonus = ({ items }: Sheet, schools: readonly School[]) =>
  items.reduce((best, { school, bonus }) => Math.max(best, schools.includes(school) ? bonus : 0), 0)

type Loss = 'wounds' | 'strain' | 'manaSpent' | 'madness'

/** Negative levels are regained. */
export const lose = (sheet: Sheet, loss: Loss, levels: number): Sheet => ({
  ...sheet,
  [loss]: Math.min(MAX_LOST, Math.max(0, sheet[loss] + levels)),
})

export const tollOf = (sheet: Sheet) => (sheet.mana === 'none' ? 'health' : 'mana')

export const lacksStaff = (sheet: Sheet) => sheet.restrictions.includes('staff') && !sheet.hasStaff
export const risksInsanity = (sheet: Sheet) => sheet.restrictions.includes('insanity')

/** A level of strain, taken from Mana where there is any. A natural −4 may cost sanity too. */
export function strained(sheet: Sheet, botched: boolean): Sheet {
  const tired = lose(sheet, tollOf(sheet) === 'mana' ? 'manaSpent' : 'strain', 1)
  return botched && risksInsanity(sheet) ? lose(tired, 'madness', 1) : tired
}

/** A level of health an hour, strain first, and a level of Mana beside it. */
function rested(sheet: Sheet, hours: number): Sheet {
  const levels = Math.floor(hours)
  const mended = lose(sheet, 'wounds', -Math.max(0, levels - sheet.strain))
  return lose(lose(mended, 'strain', -levels), 'manaSpent', -levels)
}

/** Busy hours restore nothing, but a coma is rest for as long as it lasts. */
export function passTime(sheet: Sheet, { hours, resting }: { hours: number; resting: boolean }) {
  const untilWaking = Math.max(0, TERRIBLE - healthOf(sheet))
  return rested(sheet, resting ? hours : Math.min(hours, untilWaking))
}
