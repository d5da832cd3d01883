import { type Dice, sumOf } from '../dice.ts'
import { type Party, paragraph, refuse } from '../interlude.ts'
import { signed } from '../signed.ts'
import { levelName, levelOf, type Rung, rungName } from './ladder.ts'
import { needFudgePoint, rollMagic, skillAt, tellToll } from './magic-roll.ts'
import { MAX_ITEMS } from './magician.ts'
import type { Sheet } from './setup.ts'
import type { School } from './spells.ts'

interface Terms {
  difficulty: Rung
  days: number
  /** Their worth, in coins. */
  components: number
}

/** House figures for the article's rule: a stronger item is harder, slower and dearer. */
export const GRADES = {
  trinket: { bonus: 0, difficulty: 'fair', days: 3, components: 20 },
  talisman: { bonus: 1, difficulty: 'good', days: 30, components: 200 },
  relic: { bonus: 2, difficulty: 'great', days: 365, components: 2000 },
} as const satisfies Record<string, Terms & { bonus: number }>
type Grade = keyof typeof GRADES
export const GRADE_IDS = Object.keys(GRADES) as Grade[]

/** A game master may set any of the terms in place of the grade's. */
type Enchantment = { item: string; school: School; grade: Grade; fudge: boolean } & {
  [Term in keyof Terms]?: Terms[Term] | undefined
}

export function enchant(enchanter: Party<Sheet>, work: Enchantment, roll: Dice) {
  const { sheet, name } = enchanter
  const { item, school, fudge } = work
  const grade = GRADES[work.grade]
  const { difficulty = grade.difficulty, days = grade.days, components = grade.components } = work
  const schools = [school]
  const skill = skillAt(enchanter, { schools })
  if (skill < levelOf(difficulty)) {
    refuse(`${name} has ${levelName(skill)} Magic, and this work is ${rungName(difficulty)}.`)
  }
  if (sheet.components < components) {
    refuse(`${name} has components worth ${sheet.components}, and needs ${components}.`)
  }
  if (sheet.items.length >= MAX_ITEMS) refuse(`${name} can own at most ${MAX_ITEMS} items.`)
  if (fudge) needFudgePoint(enchanter)

  const { sheet: tired, dice, facts } = rollMagic(enchanter, { schools, fudge }, difficulty, roll)
  const after = {
    ...tired,
    components: sheet.components - components,
    items: facts.works ? [...sheet.items, { name: item, school, bonus: grade.bonus }] : sheet.items,
  }
  const terms = { item, difficulty, days, components }
  return { sheets: [after], facts: { ...terms, natural: sumOf(dice), ...facts } }
}

export function tellEnchantment(facts: ReturnType<typeof enchant>['facts'], name: string) {
  const { item, difficulty, days, components, natural } = facts
  const time = days === 1 ? 'a day' : `${days} days`
  return paragraph(
    `${name} spends ${time} on ${item}, and uses up components worth ${components}.`,
    `The work is ${rungName(difficulty)}, and the dice show ${signed(natural)}.`,
    facts.fudged && `${name} spends a Fudge point.`,
    facts.works ? 'The enchantment takes.' : 'The enchantment fails.',
    ...tellToll(facts, name),
  )
}
