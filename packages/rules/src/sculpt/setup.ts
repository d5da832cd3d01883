import type * as z from 'zod'
import { fields, line, list, named, numberField, refusing, wholeNumber } from '../schema.ts'
import { roster, SEAT_FIELDS, SKIRMISH_RULES, seatNumber, strayField } from '../skirmish/setup.ts'
import { ACTIONS, type Act, type Action, isAimed, MAX_DESCRIPTION, type Move } from './moves.ts'
import { STEPS } from './places.ts'
import {
  DUELIST,
  fateOf,
  freeSlots,
  MAX_ARMOR,
  MAX_ATTRIBUTE,
  MAX_HP,
  MAX_MAGIC_DICE,
  SCORE_TITLES,
  SCORES,
  type Sheet,
  SLOTS,
  WEAPON_NAMES,
} from './sheet.ts'
import { clashOf, TAG_NAMES, type Tag } from './tags.ts'
import { TRICK_NAMES } from './tricks.ts'

export const tagName = named('a tag', TAG_NAMES)

const SHEET_FIELDS = {
  hp: numberField('HP', 1, MAX_HP, DUELIST.hp),
  str: numberField('STR', 1, MAX_ATTRIBUTE, DUELIST.str),
  dex: numberField('DEX', 1, MAX_ATTRIBUTE, DUELIST.dex),
  wil: numberField('WIL', 1, MAX_ATTRIBUTE, DUELIST.wil),
  armor: numberField('Armor', 0, MAX_ARMOR, DUELIST.armor),
  gifted: numberField('Magic Dice', 0, MAX_MAGIC_DICE, DUELIST.gifted),
  tome: list(
    tagName,
    TAG_NAMES.length,
    `there are only ${TAG_NAMES.length} tags`,
    'expected a list of tags',
  )
    .refine((tags) => new Set(tags).size === tags.length, 'a tome lists each tag once')
    .default(DUELIST.tome)
    .meta({ title: 'Tags in the tome' }),
  weapon: named('a weapon', WEAPON_NAMES).default(DUELIST.weapon).meta({ title: 'Weapon' }),
  gear: numberField('Slots of gear', 0, SLOTS, DUELIST.gear),
  fatigue: numberField('Fatigue', 0, SLOTS, 0),
  lost: fields({
    hp: numberField('HP lost', 0, MAX_HP, 0),
    str: numberField('STR lost', 0, MAX_ATTRIBUTE, 0),
    dex: numberField('DEX lost', 0, MAX_ATTRIBUTE, 0),
    wil: numberField('WIL lost', 0, MAX_ATTRIBUTE, 0),
  })
    .prefault({})
    .meta({ title: 'Wounds' }),
}

function sheetFault(sheet: Sheet): string | null {
  const over = SCORES.find((score) => sheet.lost[score] > sheet[score])
  if (over) return `cannot have lost ${sheet.lost[over]} of ${sheet[over]} ${SCORE_TITLES[over]}`
  const free = freeSlots(sheet)
  return free < 0 ? `tome, gear and Fatigue take ${SLOTS - free} slots, of ${SLOTS}` : null
}

function duelistFault(sheet: Sheet): string | null {
  const fate = fateOf(sheet)
  return sheetFault(sheet) ?? (fate && `a duelist who is ${fate} cannot fight`)
}

export const sheetSchema = fields(SHEET_FIELDS).superRefine(refusing(sheetFault))

export const setupSchema = fields({
  rules: fields({
    ...SKIRMISH_RULES,
    range: named('a range to start at', ['near', 'far'])
      .default('near')
      .meta({ title: 'Starting range' }),
  }).prefault({}),
  duelists: roster(fields({ ...SEAT_FIELDS, ...SHEET_FIELDS }).superRefine(refusing(duelistFault))),
})
export type Setup = z.output<typeof setupSchema>
export type Terms = Setup['rules']

const FIELDS_OF: Record<Action, readonly string[]> = {
  cast: ['target', 'step', 'dice', 'tags'],
  trick: ['target', 'step', 'dice', 'trick', 'describe'],
  strike: ['target', 'step'],
  guard: ['target', 'step'],
  step: ['target', 'step'],
  wait: [],
}

function actFault(move: Act): string | null {
  const { action, target, step, dice, tags = [], trick, describe } = move
  const stray = strayField(move, ['action', ...FIELDS_OF[action]])
  if (stray) return `"${stray}" has no place in a move to ${action}`
  if (action === 'step' && !step) return 'say which way to step: closer or away'
  if (target === undefined && (step || isAimed(move))) return 'name a seat as the "target"'
  if (action === 'trick' && !trick === !describe) return 'give either "trick" or "describe"'
  return tagsFault(tags, dice)
}

export function tagsFault(tags: readonly Tag[], dice: number | undefined): string | null {
  if (dice !== undefined && dice <= tags.length) {
    return `this spell needs ${tags.length + 1} Magic Dice: one for damage and one for each tag`
  }
  return clashOf(tags)
}

function moveFault({ second, ...first }: Move): string | null {
  if (second && (first.action === 'wait' || second.action === 'wait')) {
    return 'waiting takes the whole turn; for a quick turn, leave out "second"'
  }
  if (second?.step && second.action !== 'step')
    return 'a turn has two actions, and a step is one of them'
  return actFault(first)
}

export const tagList = list(
  tagName,
  MAX_MAGIC_DICE - 1,
  `${MAX_MAGIC_DICE} Magic Dice pay for ${MAX_MAGIC_DICE - 1} tags at most`,
  'expected a list of tags',
)

const ACT_FIELDS = {
  action: named('an action', ACTIONS),
  target: seatNumber.optional(),
  step: named('a way to step', STEPS).optional(),
  dice: wholeNumber(1, MAX_MAGIC_DICE).optional(),
  tags: tagList.optional(),
  trick: named('a trick', TRICK_NAMES).optional(),
  describe: line(MAX_DESCRIPTION).optional(),
}

export const moveSchema: z.ZodType<Move> = fields({
  ...ACT_FIELDS,
  second: fields(ACT_FIELDS).superRefine(refusing(actFault)).optional(),
}).superRefine(refusing(moveFault))
