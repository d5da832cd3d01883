import { anyDuelists, anyRules, disciplineId, fields, list, named } from '@wandplay/rules'
import * as z from 'zod'
import { CLOCK_NAMES } from './names.ts'
import { typedName } from './players.ts'

const NOT_AN_ID = 'expected the id of a match, as in its link'
export const matchId = z.string(NOT_AN_ID).regex(/^[\w-]{1,64}$/, NOT_AN_ID)
export const matchParams = z.object({ id: matchId })

/** A host and an organiser set a duel up alike. */
export const DUEL_TERMS = {
  rules: anyRules.optional().describe('As in a duel script. Left out, the discipline’s own.'),
  duelists: anyDuelists
    .optional()
    .describe('As in a duel script, whose names are ignored here. Left out, the discipline’s own.'),
}

export const matchRequest = fields({
  discipline: disciplineId,
  ...DUEL_TERMS,
  opponent: z
    .string()
    .max(64)
    .optional()
    .describe(
      'A built-in bot for the other seats, such as `npc`, `archmage` or `mentalist`. Left out, they stay open.',
    ),
  bots: list(z.int(), 8)
    .optional()
    .describe(
      'The seats that the opponent takes, in a duel of several; the rest stay open. Left out, it takes all but the host’s.',
    ),
  clock: named('a clock', CLOCK_NAMES)
    .optional()
    .describe(
      'The time for a round: `quick` is 10 s, `standard` 30 s, and `days1` to `days7` that many days. Left out, it is `standard`, or `none` against a built-in bot.',
    ),
  listed: z
    .boolean()
    .optional()
    .describe(
      'Whether the duel shows in the lobby, and in its players’ histories and habits. Left out, it does.',
    ),
  perks: z
    .boolean()
    .optional()
    .describe(
      'Whether accounts bring their earned ranks. Left out, they do, unless it is rated. A rank in `duelists` comes first.',
    ),
  rated: z
    .boolean()
    .optional()
    .describe(
      'Whether its result changes ratings. It is then for two accounts, on level terms and on any clock but `none`.',
    ),
  posted: z
    .boolean()
    .optional()
    .describe('Posts it on the board, for anyone to take. Only an account can.'),
  invite: typedName.optional().describe('Keeps the open seat for the account of this name.'),
})
export type MatchRequest = z.output<typeof matchRequest>

export const seatWanted = z.int().nonnegative().optional().describe('Left out, the first open one.')
export const seatRequest = fields({ seat: seatWanted })
export const takenSeatSchema = z.object({ seat: z.int() })
export const rematchRequest = fields({
  accept: z
    .boolean()
    .optional()
    .describe('Only accepts. If no offer stands any more, nothing is done, and none is made.'),
})
export const variationRequest = fields({
  after: z.int().nonnegative().describe('How many of the duel’s rounds stand. 0 is its opening.'),
  seat: z
    .int()
    .nonnegative()
    .optional()
    .describe('The seat to play. Left out, the one that the caller had, or else 0.'),
})
export type VariationRequest = z.output<typeof variationRequest>
export const emptyRequest = fields({})

export const createdMatchSchema = z.object({
  id: z.string(),
  url: z.string().describe('The page on which it is joined, played and watched.'),
  warning: z.string().optional().describe('Present when the bot that was challenged is offline.'),
})
export type CreatedMatch = z.infer<typeof createdMatchSchema>
