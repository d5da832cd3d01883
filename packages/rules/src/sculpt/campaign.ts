import type { Campaign } from '../campaign.ts'
import { type Interlude, interlude, refuse } from '../interlude.ts'
import { restsIn } from '../rest.ts'
import { fields } from '../schema.ts'
import { inSeat } from '../skirmish/seats.ts'
import { DIALS } from './dials.ts'
import type { Duel } from './duel.ts'
import { outside } from './outside.ts'
import { READY_MADE } from './ready-made.ts'
import { sheetSchema, tagName } from './setup.ts'
import {
  fateOf,
  freeSlots,
  MAX_MAGIC_DICE,
  SCORE_TITLES,
  SCORES,
  type Sheet,
  scoresOf,
  TOME_SLOTS,
  UNHURT,
  WEAPONS,
} from './sheet.ts'
import { TAGS } from './tags.ts'

const NIGHT = 8
const WEEK = 7 * 24

const learn: Interlude<Sheet> = interlude(
  'Learn a tag from a teacher',
  ['Student'],
  fields({ tag: tagName.meta({ title: 'Tag' }) }),
  ([{ sheet, name }], { tag }) => {
    if (sheet.gifted === 0) refuse(`${name} has no Gifted training, and so no tome.`)
    if (sheet.tome.includes(tag)) refuse(`${name} already knows ${TAGS[tag].title}.`)
    return { sheets: [{ ...sheet, tome: [...sheet.tome, tag] }], facts: { tag } }
  },
  ({ tag }, name) => `${name} writes ${TAGS[tag].title} into the tome.`,
)

const train: Interlude<Sheet> = interlude(
  'Gifted training',
  ['Student'],
  fields({}),
  ([{ sheet, name }]) => {
    if (sheet.gifted === MAX_MAGIC_DICE) {
      refuse(`${name} has ${MAX_MAGIC_DICE} Magic Dice, and nobody has more.`)
    }
    const trained = { ...sheet, gifted: sheet.gifted + 1 }
    if (freeSlots(trained) < 0) refuse(`${name} needs ${TOME_SLOTS} slots for a tome.`)
    return { sheets: [trained], facts: {} }
  },
  (_, name) => `${name} gains a Magic Die.`,
)

const heal: Interlude<Sheet> = interlude(
  'Visit a healer',
  ['Patient'],
  fields({}),
  ([{ sheet, name }], _, { inTown }) => {
    if (!inTown) refuse('Healers are found in town.')
    if (fateOf(sheet) === 'dead') refuse(`${name} is past healing.`)
    return { sheets: [{ ...sheet, lost: UNHURT }], facts: {} }
  },
  (_, name) => `${name} is healed of every wound.`,
)

export const campaign: Campaign<Sheet, Duel> = {
  sheet: sheetSchema,
  readyMade: READY_MADE,
  shown: (sheet) => sheet,

  summary(sheet) {
    const now = scoresOf(sheet)
    const tags = sheet.tome.map((tag) => TAGS[tag].title).join(', ') || 'no tags'
    return [
      ...SCORES.map((score) => `${SCORE_TITLES[score]} ${now[score]}/${sheet[score]}`),
      `Armor ${sheet.armor}`,
      `${sheet.weapon} (d${WEAPONS[sheet.weapon].die})`,
      ...(sheet.gifted ? [`Magic Dice ${sheet.gifted}`, `Tome: ${tags}`] : []),
      ...(sheet.fatigue ? [`Fatigue ${sheet.fatigue}`] : []),
    ]
  },

  unfit(sheet) {
    const fate = fateOf(sheet)
    return fate && `This character is ${fate}.`
  },

  isDead: (sheet) => fateOf(sheet) === 'dead',
  sheetAfter: ({ duelists }, seat) => inSeat(duelists, seat).sheet,

  /** Any rest restores HP, a night's clears Fatigue, and a week's restores attributes. */
  passTime(sheet, time) {
    if (!time.resting || fateOf(sheet) === 'dead') return sheet
    return {
      ...sheet,
      fatigue: restsIn(NIGHT, time) ? 0 : sheet.fatigue,
      lost: restsIn(WEEK, time) ? UNHURT : { ...sheet.lost, hp: 0 },
    }
  },

  interludes: { learn, train, heal },
  outside,
  ...DIALS,
}
