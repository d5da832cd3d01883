import * as z from 'zod'
import { RANKS } from '../ranks.ts'
import { duelistName, fields, named, roundLimit, wholeNumber } from '../schema.ts'
import { MOVES, type Pick } from './moves.ts'
import { DEFAULT_HP, MAX_HP, MAX_WAND } from './sheet.ts'

const rules = fields({
  caldwen: z.boolean().default(false),
  gentlefolk: z.boolean().default(false),
  disgrace: z.boolean().default(false),
  roundLimit,
})

const duelist = fields({
  name: duelistName,
  hp: wholeNumber(1, MAX_HP).default(DEFAULT_HP),
  wand: wholeNumber(0, MAX_WAND).default(0),
  rank: named('a rank', RANKS).default('basic'),
})

export const setupSchema = fields({
  rules: rules.prefault({}),
  duelists: z.tuple([duelist, duelist], 'a Wizardly Duel has two duelists').prefault([{}, {}]),
})

export type Rules = z.output<typeof rules>
export type Setup = z.output<typeof setupSchema>

const move = named('a move', MOVES)

// Not a union, whose refusal could not say which of the names was wrong.
export const pickSchema: z.ZodType<Pick> = z
  .preprocess(
    (input) => (Array.isArray(input) ? input : [input]),
    z.tuple([move, move.optional()], 'expected one move, or a Master’s two'),
  )
  .transform(([first, second]) => (second ? ([first, second] as const) : first))
