import * as z from 'zod'
import { fields, flag, line, list, named, numberField, wholeNumber } from '../schema.ts'
import { roster, SEAT_FIELDS, SKIRMISH_RULES, seatNumber } from '../skirmish/setup.ts'
import { AFFINITIES } from './affinities.ts'
import { RACK_LEVEL, SPARE_WANDS } from './rack.ts'
import {
  DEFAULT_BACKFIRE,
  DEFAULT_HP,
  hpLeft,
  MAX_BACKFIRE,
  MAX_HANDS,
  MAX_HP,
  MAX_INTENT_LENGTH,
  MAX_MAGIC,
  type Move,
  type Sheet,
} from './sheet.ts'
import { GENRES, MAX_CARRIED, MAX_CHARGES } from './wand.ts'
import { affinitySchema, levelSchema, wandSchema } from './wand-schema.ts'
import { MAX_WORDS_LENGTH } from './words.ts'

const rules = fields({
  ...SKIRMISH_RULES,
  backfire: numberField('Backfire on a d30 up to', 0, MAX_BACKFIRE, DEFAULT_BACKFIRE),
  banRepeats: flag.default(true),
  charges: wholeNumber(1, MAX_CHARGES).nullable().default(null).meta({ title: 'Charges a wand' }),
  genre: named('a genre', GENRES).default('fantasy'),
  byHeart: flag.optional().meta({ title: 'By heart' }),
})

const BODY = {
  level: levelSchema.default(RACK_LEVEL).meta({ title: 'Level' }),
  hp: numberField('Max HP', 1, MAX_HP, DEFAULT_HP),
  damage: numberField('Damage taken', 0, MAX_HP, 0),
  sacrifice: numberField('HP given to the forge', 0, MAX_HP, 0),
  combatMagic: numberField('Combat magic', 0, MAX_MAGIC, 1),
  amityMagic: numberField('Amity magic', 0, MAX_MAGIC, 1),
  kind: line(40).toLowerCase().default('wizard').meta({ title: 'Kind of creature' }),
  humanoid: flag.default(true).meta({ title: 'Humanoid' }),
  hands: numberField('Hands', 1, MAX_HANDS, 2),
}

const immunities = list(
  affinitySchema,
  AFFINITIES.length,
  `there are only ${AFFINITIES.length} affinities`,
  'expected a list of affinities',
)

const wands = list(
  wandSchema,
  MAX_CARRIED,
  `a duelist can carry at most ${MAX_CARRIED} wands`,
  'expected a list of wands',
)

export const sheetSchema: z.ZodType<Sheet> = fields({
  ...BODY,
  immunities: immunities.default([]).meta({ title: 'Immunities' }),
  wands: wands.default(SPARE_WANDS).meta({ title: 'Wands' }),
})

// Wands and immunities that the host leaves out come from the player's kit.
const duelist = fields({
  ...SEAT_FIELDS,
  ...BODY,
  immunities: immunities.optional(),
  wands: wands.optional(),
}).refine((sheet) => hpLeft(sheet) > 0, 'a duelist needs at least 1 HP left to enter')

export const setupSchema = fields({ rules: rules.prefault({}), duelists: roster(duelist) })
export type Setup = z.output<typeof setupSchema>

const wandNumber = wholeNumber(0, MAX_CARRIED - 1)

/** Any text will do, since wrong words are a backfire and never an error. */
const wordsSchema = z
  .string('expected the words in double quotes')
  .max(MAX_WORDS_LENGTH, `an incantation has at most ${MAX_WORDS_LENGTH} characters`)
  .overwrite((words) => words.replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ').trim())

const FORMS = [['words', 'wand', 'target', 'intent'], ['draw', 'stow'], ['wait']] as const

// Not a union, whose refusal could not say which field was wrong.
export const moveSchema: z.ZodType<Move> = fields({
  words: wordsSchema.optional(),
  wand: wandNumber.optional(),
  target: seatNumber.optional(),
  intent: line(MAX_INTENT_LENGTH).optional(),
  draw: wandNumber.optional(),
  stow: wandNumber.optional(),
  wait: z.literal(true, 'expected true').optional(),
})
  .refine(
    (move) =>
      FORMS.some(
        (form: readonly string[]) =>
          Object.entries(move).some(([key, value]) => key === form[0] && value !== undefined) &&
          Object.keys(move).every((key) => form.includes(key)),
      ),
    'a move is one of {words, wand, target, intent}, {draw, stow} and {wait: true}',
  )
  .transform((move) => move as Move)
