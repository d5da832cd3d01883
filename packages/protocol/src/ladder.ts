import { disciplineId, fields, named } from '@wandplay/rules'
import * as z from 'zod'
import { appearance } from './looks.ts'
import { playerSchema, typedName } from './players.ts'
import { rankSchema, resultSchema, seatSchema } from './view.ts'

const MAX_PAGE = 1_000_000
export const page = z.coerce
  .number('expected a page number')
  .pipe(z.int('expected a page number').min(1).max(MAX_PAGE))
  .default(1)
  .meta({ type: 'integer', minimum: 1, maximum: MAX_PAGE })
const discipline = disciplineId.optional().describe('Left out, `wizardly`.')
const bots = z
  .stringbool('expected true or false')
  .default(false)
  .meta({ type: 'boolean' })
  .describe('`true` gives the bot accounts’ ladder in place of the people’s.')

export const search = z
  .string()
  .max(64)
  .regex(/^\P{Cc}*$/u, 'cannot hold control characters')
  .optional()
  .describe('Part of a name.')

export const playerParams = z.object({ name: typedName })
export const profileQuery = fields({ discipline })
export const historyQuery = fields({
  page,
  opponent: z
    .string()
    .trim()
    .max(128)
    .regex(/^\P{Cc}*$/u, 'cannot hold control characters')
    .optional()
    .describe('An opponent’s name. Part of one will do, unless an account is called just that.'),
  result: named('a result', ['win', 'defeat', 'draw']).optional().describe('This player’s.'),
  kind: named('a kind of duel', ['rated', 'friendly', 'practice', 'tournament', 'table'])
    .optional()
    .describe('`practice` is against a built-in opponent, and `friendly` is none of the others.'),
})
export type HistoryQuery = z.output<typeof historyQuery>
export const ladderQuery = fields({
  discipline,
  page,
  search,
  around: typedName.optional().describe('In place of `page`: the page that this player is on.'),
  bots,
})

export const ladderCsvQuery = fields({ discipline, bots })

const tally = { wins: z.int(), defeats: z.int(), draws: z.int() }

const reckoning = z
  .enum(['recent', 'whole'])
  .describe(
    'Whether `recent` or `whole` records count toward the ranks above Skilled on this server.',
  )

export const ladderRowSchema = z.object({
  id: z.string(),
  name: z.string(),
  bot: z.boolean(),
  ...appearance,
  position: z
    .int()
    .nullable()
    .describe('From 1, and shared by equal ratings. Null before a first rated duel.'),
  placing: z.boolean().describe('With fewer than five rated duels, and so listed after the rest.'),
  rating: z.int(),
  deviation: z.int(),
  provisional: z.boolean(),
  ...tally,
  rank: rankSchema,
})
export type LadderRow = z.infer<typeof ladderRowSchema>

export const ladderSchema = z.object({
  discipline: z.string(),
  players: z.array(ladderRowSchema).describe('50 a page.'),
  page: z.int(),
  pages: z.int(),
  total: z.int(),
  reckoning,
})
export type Ladder = z.infer<typeof ladderSchema>

export const profileSchema = ladderRowSchema.extend({
  discipline: z.string(),
  joinedAt: z.iso.datetime(),
  banned: z.boolean(),
  diploma: rankSchema.nullable(),
  highestRank: rankSchema,
  progress: z
    .object({ next: rankSchema, wins: z.int(), text: z.string() })
    .nullable()
    .describe('The wins in a row to the next rank, or null at the top.'),
  reckoning,
  recent: z
    .array(z.enum(['win', 'defeat', 'draw']))
    .readonly()
    .describe('The last 20 rated verdicts.'),
  chart: z
    .array(
      z.object({
        at: z.iso.datetime(),
        before: z.int(),
        rating: z.int(),
        match: z
          .string()
          .nullable()
          .describe('Null for an unlisted duel, unless the caller fought it.'),
      }),
    )
    .describe(
      'The rating before and after each of the last 200 rated duels, oldest first. Void ones and their points are left out.',
    ),
  peak: z.int().describe('The highest rating so far, without the points of void duels.'),
  rivals: z
    .array(z.object({ player: playerSchema, ...tally }))
    .describe(
      'Rated and tournament results against up to eight opponents: the caller, then those most often met.',
    ),
  habits: z
    .object({
      duels: z.int(),
      moves: z.record(z.string(), z.int()),
      after: z.record(z.string(), z.record(z.string(), z.int())),
    })
    .describe('Counts of each move, and of what followed it, over the last 30 listed duels.'),
})
export type Profile = z.infer<typeof profileSchema>

export const pastDuelSchema = z.object({
  id: z.string(),
  discipline: z.string(),
  endedAt: z.iso.datetime(),
  seat: z.int(),
  seats: z.array(seatSchema),
  rounds: z.int(),
  result: resultSchema,
  change: z.int().nullable().describe('This player’s gain or loss, or null for an unrated duel.'),
  voided: z.boolean().describe('Whether it was rated, until an administrator voided it.'),
})
export type PastDuel = z.infer<typeof pastDuelSchema>

export const historySchema = z.object({
  duels: z.array(pastDuelSchema).describe('20 a page, the latest first.'),
  more: z.boolean(),
})
export type History = z.infer<typeof historySchema>

/** The listed duel that a player is in now. */
export const liveDuelSchema = z.object({ match: z.string().nullable() })
export type LiveDuel = z.infer<typeof liveDuelSchema>
