import { disciplineId, fields } from '@wandplay/rules'
import * as z from 'zod'
import { rankSchema, resultSchema, seatSchema } from './matches.ts'
import { playerName, playerSchema } from './players.ts'

export const page = z.coerce
  .number('expected a page number')
  .pipe(z.int('expected a page number').min(1).max(1_000_000))
  .default(1)
const discipline = disciplineId.optional()

export const playerParams = z.object({ name: playerName })
export const profileQuery = fields({ discipline })
export const historyQuery = fields({ page })
export const ladderQuery = fields({
  discipline,
  page,
  search: z
    .string()
    .max(64)
    .regex(/^\P{Cc}*$/u, 'cannot hold control characters')
    .optional(),
  /** In place of `page`: the page that this player is on. */
  around: playerName.optional(),
})

const tally = { wins: z.int(), defeats: z.int(), draws: z.int() }

export const ladderRowSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** From 1, and shared by equal ratings. Null before a first rated duel. */
  position: z.int().nullable(),
  rating: z.int(),
  deviation: z.int(),
  provisional: z.boolean(),
  ...tally,
  rank: rankSchema,
})
export type LadderRow = z.infer<typeof ladderRowSchema>

export const ladderSchema = z.object({
  discipline: z.string(),
  players: z.array(ladderRowSchema),
  page: z.int(),
  pages: z.int(),
  total: z.int(),
})
export type Ladder = z.infer<typeof ladderSchema>

export const profileSchema = ladderRowSchema.extend({
  discipline: z.string(),
  joinedAt: z.iso.datetime(),
  banned: z.boolean(),
  diploma: rankSchema.nullable(),
  highestRank: rankSchema,
  progress: z.object({ next: rankSchema, wins: z.int(), text: z.string() }).nullable(),
  /** Which duels count toward the ranks above Skilled on this server. */
  reckoning: z.enum(['recent', 'whole']),
  recent: z.array(z.enum(['win', 'defeat', 'draw'])).readonly(),
  /** The rating after each of the latest changes, oldest first. */
  chart: z.array(z.object({ at: z.iso.datetime(), rating: z.int(), match: z.string() })),
  /** Rated results against those most often met, and against the caller. */
  rivals: z.array(z.object({ player: playerSchema, ...tally })),
  habits: z.object({
    duels: z.int(),
    moves: z.record(z.string(), z.int()),
    after: z.record(z.string(), z.record(z.string(), z.int())),
  }),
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
  /** This player's gain or loss, or null for an unrated duel. */
  change: z.int().nullable(),
})
export type PastDuel = z.infer<typeof pastDuelSchema>

export const historySchema = z.object({ duels: z.array(pastDuelSchema), more: z.boolean() })
export type History = z.infer<typeof historySchema>
