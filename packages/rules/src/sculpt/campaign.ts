import type { Campaign, Dial, Interlude } from '../campaign.ts'
import { fields } from '../schema.ts'
import { inSeat } from '../skirmish/seats.ts'
import { lastSideStanding } from '../skirmish/sides.ts'
import type { Duel, Duelist } from './duel.ts'
import { PLACES } from './places.ts'
import { READY_MADE } from './ready-made.ts'
import { sheetSchema, tagName } from './setup.ts'
import {
  fateOf,
  freeSlots,
  MAX_ARMOR,
  MAX_MAGIC_DICE,
  SCORE_TITLES,
  SCORES,
  type Sheet,
  scoresOf,
  TOME_SLOTS,
  tomeSlots,
  UNHURT,
  WEAPONS,
} from './sheet.ts'
import { TAGS, type Tag } from './tags.ts'

const NIGHT = 8
const WEEK = 7 * 24

const learn: Interlude<Sheet, { tag: Tag }> = {
  title: 'Learn a tag from a teacher',
  roles: ['Student'],
  input: fields({ tag: tagName.meta({ title: 'Tag' }) }),
  settle(sheets, { tag }, { names: [name] }) {
    const sheet = inSeat(sheets, 0)
    const { title } = TAGS[tag]
    if (sheet.gifted === 0) return { refusal: `${name} has no Gifted training, and so no tome.` }
    if (sheet.tome.includes(tag)) return { refusal: `${name} already knows ${title}.` }
    return {
      sheets: [{ ...sheet, tome: [...sheet.tome, tag] }],
      told: [`${name} writes ${title} into the tome.`],
    }
  },
}

const train: Interlude<Sheet> = {
  title: 'Gifted training',
  roles: ['Student'],
  input: fields({}),
  settle(sheets, _, { names: [name] }) {
    const sheet = inSeat(sheets, 0)
    if (sheet.gifted === MAX_MAGIC_DICE) {
      return { refusal: `${name} has ${MAX_MAGIC_DICE} Magic Dice, and nobody has more.` }
    }
    const trained = { ...sheet, gifted: sheet.gifted + 1 }
    if (freeSlots(trained) < 0) return { refusal: `${name} needs ${TOME_SLOTS} slots for a tome.` }
    return { sheets: [trained], told: [`${name} gains a Magic Die.`] }
  },
}

const heal: Interlude<Sheet> = {
  title: 'Visit a healer',
  roles: ['Patient'],
  input: fields({}),
  settle(sheets, _, { inTown, names: [name] }) {
    const sheet = inSeat(sheets, 0)
    if (!inTown) return { refusal: 'Healers are found in town.' }
    if (fateOf(sheet) === 'dead') return { refusal: `${name} is past healing.` }
    return { sheets: [{ ...sheet, lost: UNHURT }], told: [`${name} is healed of every wound.`] }
  },
}

function dialsOf({ sheet, place }: Duelist): Dial[] {
  const dial = (key: string, label: string, value: number, max: number, min = 0) => ({
    key,
    label,
    value,
    min,
    max,
  })
  const free = freeSlots(sheet)
  const hasRoomForTome = free + tomeSlots(sheet) >= TOME_SLOTS
  return [
    ...SCORES.map((score) =>
      dial(score, SCORE_TITLES[score], sheet[score] - sheet.lost[score], sheet[score]),
    ),
    dial('armor', 'Armor', sheet.armor, MAX_ARMOR),
    dial('gifted', 'Magic Dice', sheet.gifted, hasRoomForTome ? MAX_MAGIC_DICE : 0),
    dial('fatigue', 'Fatigue', sheet.fatigue, sheet.fatigue + free),
    dial('gear', 'Slots of gear', sheet.gear, sheet.gear + free),
    dial('place', 'Place in the hall', place + 1, PLACES, 1),
  ]
}

function dialled(duelist: Duelist, key: string, value: number): Duelist {
  if (key === 'place') return { ...duelist, place: value - 1 }
  const before = duelist.sheet
  const score = SCORES.find((each) => each === key)
  const sheet = score
    ? { ...before, lost: { ...before.lost, [score]: before[score] - value } }
    : { ...before, [key]: value }
  return { ...duelist, sheet, out: duelist.out ?? (fateOf(sheet) ? 'defeat' : null) }
}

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

  sheetAfter: ({ duelists }, seat) => inSeat(duelists, seat).sheet,

  /** Any rest restores HP, a night's clears Fatigue, and a week's restores attributes. */
  passTime(sheet, { hours, resting }) {
    if (!resting || fateOf(sheet) === 'dead') return sheet
    return {
      ...sheet,
      fatigue: hours >= NIGHT ? 0 : sheet.fatigue,
      lost: hours >= WEEK ? UNHURT : { ...sheet.lost, hp: 0 },
    }
  },

  interludes: { learn, train, heal },
  dials: ({ duelists }, seat) => dialsOf(inSeat(duelists, seat)),

  turnDial(duel, seat, key, value) {
    const duelists = duel.duelists.with(seat, dialled(inSeat(duel.duelists, seat), key, value))
    return { ...duel, duelists, result: duel.result ?? lastSideStanding(duelists, 'defeat') }
  },
}
