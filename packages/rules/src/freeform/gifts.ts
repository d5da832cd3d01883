import { levelOf, POOR, type Rung, rungAt, rungName } from './ladder.ts'
import type { Sheet } from './setup.ts'
import type { School } from './spells.ts'

export const GIFTS_A_LEVEL = { general: 2, specialised: 1 } as const
export const RECOMMENDED_CEILING = 'great'

/** The first purchase gives Poor, and each after it a level more. */
export const purchasesFor = (skill: Rung | 'none') =>
  skill === 'none' ? 0 : levelOf(skill) - POOR + 1

/** What a sheet's magic costs. Restrictions taken as faults give a gift back each. */
export function giftsSpent({ magic, specialisations, restrictions, faults }: Sheet): number {
  const special = specialisations.reduce((sum, { level }) => sum + purchasesFor(level), 0)
  const cost = purchasesFor(magic) * GIFTS_A_LEVEL.general + special * GIFTS_A_LEVEL.specialised
  return Math.max(0, cost - (faults ? restrictions.length : 0))
}

/** Buys one level with unspent gifts. */
export function buyLevel(
  sheet: Sheet,
  school: School | 'general',
  ceiling: Rung,
): { sheet: Sheet; level: Rung } | { refusal: string } {
  const general = school === 'general'
  const held = general
    ? sheet.magic
    : sheet.specialisations.find((each) => each.school === school)?.level
  const next = POOR + purchasesFor(held ?? 'none')
  const price = GIFTS_A_LEVEL[general ? 'general' : 'specialised']
  if (next > levelOf(ceiling)) return { refusal: `Magic stops at ${rungName(ceiling)} here.` }
  if (sheet.gifts < price) {
    return { refusal: `Too few gifts: that level costs ${price}, with ${sheet.gifts} unspent.` }
  }
  const level = rungAt(next)
  const paid = { ...sheet, gifts: sheet.gifts - price }
  if (general) return { sheet: { ...paid, magic: level }, level }
  const others = sheet.specialisations.filter((each) => each.school !== school)
  return { sheet: { ...paid, specialisations: [...others, { school, level }] }, level }
}
