import { type Dice, sumOf } from '../dice.ts'
import { type Party, paragraph, refuse } from '../interlude.ts'
import { signed } from '../signed.ts'
import { levelName, levelOf, type Rung, rungName } from './ladder.ts'
import {
  inComa,
  isDrained,
  itemBonus,
  lacksStaff,
  MAX_ITEMS,
  skillFor,
  strained,
  tollOf,
} from './magician.ts'
import { judgeCasting, throwFudge, VERDICTS } from './rolls.ts'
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

export function enchant({ sheet, name }: Party<Sheet>, work: Enchantment, roll: Dice) {
  const { item, school } = work
  const grade = GRADES[work.grade]
  const { difficulty = grade.difficulty, days = grade.days, components = grade.components } = work
  const skill = skillFor(sheet, [school])
  if (inComa(sheet) || isDrained(sheet)) refuse(`${name} must rest first.`)
  if (lacksStaff(sheet)) refuse(`${name} needs a staff.`)
  if (skill === null) refuse(`${name} has no ${school} magic.`)
  if (skill < levelOf(difficulty)) {
    refuse(`${name} has ${levelName(skill)} Magic, and this work is ${rungName(difficulty)}.`)
  }
  if (sheet.components < components) {
    refuse(`${name} has components worth ${sheet.components}, and needs ${components}.`)
  }
  if (sheet.items.length >= MAX_ITEMS) refuse(`${name} can own at most ${MAX_ITEMS} items.`)
  if (work.fudge && sheet.fudgePoints === 0) refuse(`${name} has no Fudge point.`)

  const natural = sumOf(throwFudge(roll))
  const effort = { level: skill + itemBonus(sheet, [school]), fudge: work.fudge }
  const { verdict, fudged } = judgeCasting(effort, levelOf(difficulty), natural)
  const { works, strains } = VERDICTS[verdict]
  const after = {
    ...(strains ? strained(sheet, verdict === 'botched') : sheet),
    components: sheet.components - components,
    fudgePoints: sheet.fudgePoints - Number(fudged),
    items: works ? [...sheet.items, { name: item, school, bonus: grade.bonus }] : sheet.items,
  }
  const toll = strains ? tollOf(sheet) : null
  const terms = { item, difficulty, days, components }
  return { sheets: [after], facts: { ...terms, natural, fudged, works, toll, coma: inComa(after) } }
}

export function tellEnchantment(facts: ReturnType<typeof enchant>['facts'], name: string) {
  const { item, difficulty, days, components, natural, toll } = facts
  const time = days === 1 ? 'a day' : `${days} days`
  return paragraph(
    `${name} spends ${time} on ${item}, and uses up components worth ${components}.`,
    `The work is ${rungName(difficulty)}, and the dice show ${signed(natural)}.`,
    facts.fudged && `${name} spends a Fudge point.`,
    facts.works ? 'The enchantment takes.' : 'The enchantment fails.',
    toll && `It costs a level of ${toll === 'mana' ? 'Mana' : 'health'}.`,
    facts.coma && `${name} falls into a coma.`,
  )
}
