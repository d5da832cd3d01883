import * as z from 'zod'
import { RANKS } from '../ranks.ts'
import {
  duelistName,
  fields,
  firstIssue,
  flag,
  list,
  named,
  numberField,
  roundLimit,
  wholeNumber,
} from '../schema.ts'
import { MOVES, type Pick } from './moves.ts'
import { DEFAULT_HP, MAX_HP, MAX_WAND, PRESTIGE_TO_WIN } from './sheet.ts'
import { strokeProgress } from './strokes.ts'

const rules = fields({
  caldwen: flag.default(false).meta({ title: 'Caldwen: no repeat before all six moves' }),
  gentlefolk: flag.default(false).meta({ title: 'Gentlefolk: no move twice running' }),
  disgrace: flag.default(false).meta({ title: 'Disgrace ends the duel' }),
  roundLimit,
})

const sheet = {
  hp: numberField('HP', 1, MAX_HP, DEFAULT_HP),
  wand: numberField('Wand plus', 0, MAX_WAND, 0),
  /** What a character still carries from an earlier duel. */
  damage: wholeNumber(0, MAX_HP).optional().meta({ title: 'Damage taken' }),
}

export const sheetSchema = fields({
  ...sheet,
  wand: sheet.wand.meta({
    ...sheet.wand.meta(),
    description: 'With a Personal Devices sheet, the wand there counts instead.',
  }),
})
export type Sheet = z.output<typeof sheetSchema>

const move = named('a move', MOVES)

/** Below anything that the longest duel can come to. */
const LOWEST_PRESTIGE = -1_000_000

/** All that a position holds of a duelist besides the sheet. */
const carries = fields({
  prestige: wholeNumber(LOWEST_PRESTIGE, PRESTIGE_TO_WIN - 1).default(0),
  duty: named('a duty', ['attack', 'defence', 'recover']).nullable().default(null),
  initiative: wholeNumber(-9, 9).default(0),
  stroke: list(move, 2)
    .refine((made) => made.length === 0 || strokeProgress(made), 'these begin no master stroke')
    .default([]),
  used: list(move, MOVES.length - 1)
    .refine((used) => new Set(used).size === used.length, 'a move is listed twice')
    .default([]),
  previous: move.nullable().default(null),
})

const duelist = fields({
  name: duelistName,
  ...sheet,
  /** Left out, it is the rank that the player has earned, or Basic. */
  rank: named('a rank', RANKS).optional(),
  veiled: flag.optional(),
  carries: carries.optional(),
}).refine(({ hp, damage = 0 }) => damage < hp, 'damage must be less than hp')

// Counted first, since a short tuple would be refused as a malformed second duelist.
const duelists = z.preprocess(
  (input, context) => {
    if (Array.isArray(input) && input.length === 2) return input
    const message = 'a Wizardly Duel has two duelists; write {} for one with the defaults'
    return context.addIssue({ code: 'custom', message })
  },
  z.tuple([duelist, duelist]),
)

export const setupSchema = fields({
  rules: rules.prefault({}),
  duelists: duelists.prefault([{}, {}]),
})

export type Rules = z.output<typeof rules>
export type Setup = z.output<typeof setupSchema>

const pair = z
  .tuple([move, move.optional()], 'expected one move, or a Master’s two')
  .transform(([first, second]) => (second ? ([first, second] as const) : first))

export const moveForms = z.union([move, pair])

// Not that union, whose refusal could not say which of the names was wrong.
export const pickSchema: z.ZodType<Pick> = z.unknown().transform((input, context) => {
  const parsed = (Array.isArray(input) ? pair : move).safeParse(input)
  if (parsed.success) return parsed.data
  const { path, message } = firstIssue(parsed.error)
  context.addIssue({ code: 'custom', path, message })
  return z.NEVER
})
