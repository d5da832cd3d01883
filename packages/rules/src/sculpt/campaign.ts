import type { Campaign } from '../campaign.ts'
import { type Interlude, interlude, refuse } from '../interlude.ts'
import { fields } from '../schema.ts'
import { dialsFrom, type Knob, knob } from '../skirmish/knobs.ts'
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

function knobsOf({ sheet, place }: Duelist): Knob<Partial<Duelist>>[] {
  const set = (change: Partial<Sheet>) => ({ sheet: { ...sheet, ...change } })
  const count = (key: 'armor' | 'gifted' | 'fatigue' | 'gear', label: string, max: number) =>
    knob(key, label, sheet[key], [0, max], (to) => set({ [key]: to }))
  const free = freeSlots(sheet)
  const hasRoomForTome = free + tomeSlots(sheet) >= TOME_SLOTS
  return [
    ...SCORES.map((score) =>
      knob(score, SCORE_TITLES[score], sheet[score] - sheet.lost[score], [0, sheet[score]], (to) =>
        set({ lost: { ...sheet.lost, [score]: sheet[score] - to } }),
      ),
    ),
    count('armor', 'Armor', MAX_ARMOR),
    count('gifted', 'Magic Dice', hasRoomForTome ? MAX_MAGIC_DICE : 0),
    count('fatigue', 'Fatigue', sheet.fatigue + free),
    count('gear', 'Slots of gear', sheet.gear + free),
    knob('place', 'Place in the hall', place + 1, [1, PLACES], (to) => ({ place: to - 1 })),
  ]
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

  ...dialsFrom(knobsOf, (duel: Duel, seat, turned) => {
    const out = turned.out ?? (fateOf(turned.sheet) ? 'defeat' : null)
    const duelists = duel.duelists.with(seat, { ...turned, out })
    return { ...duel, duelists, result: duel.result ?? lastSideStanding(duelists, 'defeat') }
  }),
}
