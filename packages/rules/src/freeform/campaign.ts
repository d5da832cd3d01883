import type { Campaign } from '../campaign.ts'
import { capitalised } from '../capitalised.ts'
import { accepted, type Interlude, interlude } from '../interlude.ts'
import { fields, flag, named, wholeNumber } from '../schema.ts'
import { signed } from '../signed.ts'
import { inSeat } from '../skirmish/seats.ts'
import { DIALS } from './dials.ts'
import type { Duel } from './duel.ts'
import { enchant, GRADE_IDS, GRADES, tellEnchantment } from './enchanting.ts'
import { buyLevel, RECOMMENDED_CEILING } from './gifts.ts'
import { levelName, rungName } from './ladder.ts'
import { healthOf, inComa, manaOf, passTime } from './magician.ts'
import { outside } from './outside.ts'
import { READY_MADE } from './ready-made.ts'
import { itemName, type Sheet, school, sheetSchema, skill, worth } from './setup.ts'
import { SCHOOLS } from './spells.ts'

const enchantmentInput = fields({
  item: itemName.meta({ title: 'Name of the item' }),
  school: school.default('warding').meta({ title: 'School' }),
  grade: named('a grade', GRADE_IDS).default('talisman').meta({ title: 'Grade' }),
  fudge: flag.default(false).meta({ title: 'Spend a Fudge point if it helps' }),
  difficulty: skill.optional().meta({ title: 'Difficulty, if not the grade’s' }),
  days: wholeNumber(1, 36_500).optional().meta({ title: 'Days, if not the grade’s' }),
  components: worth.optional().meta({ title: 'Components, if not the grade’s' }),
})

const enchantment: Interlude<Sheet> = interlude(
  'Enchant an item',
  ['Enchanter'],
  enchantmentInput,
  ([enchanter], work, { roll }) => enchant(enchanter, work, roll),
  tellEnchantment,
  ({ grade, days }) => days ?? GRADES[grade].days,
)

const studyInput = fields({
  school: named('a school', ['general', ...SCHOOLS])
    .default('general')
    .meta({ title: 'School' }),
  ceiling: skill.default(RECOMMENDED_CEILING).meta({ title: 'Highest level allowed' }),
})

const study: Interlude<Sheet> = interlude(
  'Buy a level of Magic',
  ['Student'],
  studyInput,
  ([student], { school, ceiling }) => {
    const { sheet, level } = accepted(buyLevel(student.sheet, school, ceiling))
    return { sheets: [sheet], facts: { school, level } }
  },
  ({ school, level }, name) => `${name} now has ${rungName(level)} ${school} magic.`,
)

function summary(sheet: Sheet): string[] {
  const mana = manaOf(sheet)
  return [
    sheet.magic !== 'none' && `${rungName(sheet.magic)} Magic`,
    ...sheet.specialisations.map(({ school, level }) => `${rungName(level)} ${school} magic`),
    inComa(sheet) ? 'In a coma' : `Health ${levelName(healthOf(sheet))}`,
    mana !== null && `Mana ${levelName(mana)}`,
    `Fudge points: ${sheet.fudgePoints}`,
    ...sheet.items.map(({ name, school, bonus }) =>
      bonus ? `${name} (${signed(bonus)} ${capitalised(school)})` : name,
    ),
  ].filter((phrase) => phrase !== false)
}

export const campaign: Campaign<Sheet, Duel> = {
  sheet: sheetSchema,
  readyMade: Object.fromEntries(
    Object.entries(READY_MADE).map(([title, sheet]) => [title, sheetSchema.parse(sheet)]),
  ),
  shown: (sheet) => sheet,
  summary,
  unfit: (sheet) => (inComa(sheet) ? 'in a coma until rest brings health back to Terrible' : null),
  sheetAfter: ({ duelists }, seat) => inSeat(duelists, seat).sheet,
  passTime,
  interludes: { enchantment, study },
  outside,
  ...DIALS,
}
