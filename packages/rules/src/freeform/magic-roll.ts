import { type Dice, sumOf } from '../dice.ts'
import { type Party, refuse } from '../interlude.ts'
import { levelOf, type Rung } from './ladder.ts'
import { inComa, isDrained, itemBonus, lacksStaff, skillFor, strained, tollOf } from './magician.ts'
import { judgeCasting, throwFudge, VERDICTS } from './rolls.ts'
import type { Sheet } from './setup.ts'
import type { School } from './spells.ts'

// The Magic roll outside a fight, for a spell or an enchantment alike.

export interface Work {
  schools: readonly School[]
  fudge: boolean
}

/** The skill that a magician brings to some work. It refuses one who cannot begin. */
export function skillAt({ sheet, name }: Party<Sheet>, { schools }: Pick<Work, 'schools'>) {
  if (inComa(sheet) || isDrained(sheet)) refuse(`${name} must rest first.`)
  if (lacksStaff(sheet)) refuse(`${name} needs a staff.`)
  const lacking = schools.filter((school) => skillFor(sheet, [school]) === null)
  return (
    skillFor(sheet, schools) ?? refuse(`${name} has no ${lacking.join(' or ') || 'general'} magic.`)
  )
}

export const needFudgePoint = ({ sheet, name }: Party<Sheet>) =>
  sheet.fudgePoints || refuse(`${name} has no Fudge point.`)

export function rollMagic(magician: Party<Sheet>, work: Work, difficulty: Rung, roll: Dice) {
  const { sheet } = magician
  const level = skillAt(magician, work) + itemBonus(sheet, work.schools)
  const dice = throwFudge(roll)
  const effort = { level, fudge: work.fudge && sheet.fudgePoints > 0 }
  const { verdict, fudged } = judgeCasting(effort, levelOf(difficulty), sumOf(dice))
  const { works, strains } = VERDICTS[verdict]
  const after = {
    ...(strains ? strained(sheet, verdict === 'botched') : sheet),
    fudgePoints: sheet.fudgePoints - Number(fudged),
  }
  const toll = strains ? tollOf(sheet) : null
  return { sheet: after, dice, level, verdict, facts: { fudged, works, toll, coma: inComa(after) } }
}

type Told = ReturnType<typeof rollMagic>['facts']

export const tellToll = ({ toll, coma }: Told, name: string) => [
  toll && `It costs a level of ${toll === 'mana' ? 'Mana' : 'health'}.`,
  coma && `${name} falls into a coma.`,
]
