import * as z from 'zod'
import { CLOCK_NAMES } from './names.ts'
import { resultSchema, seatSchema, statusSchema, viewSchema } from './view.ts'

export const matchSummarySchema = z.object({
  id: z.string(),
  discipline: z.string(),
  origin: viewSchema.shape.origin,
  status: statusSchema,
  seats: z.array(seatSchema),
  round: z.int(),
  clock: z.enum(CLOCK_NAMES),
  rated: z.boolean(),
  tournament: viewSchema.shape.tournament,
  watchers: z.int(),
})
export type MatchSummary = z.infer<typeof matchSummarySchema>

export const shownDuelSchema = matchSummarySchema.extend({
  live: z.boolean().describe('Whether it has been played within the last minute.'),
  playedAt: z.number().describe('When it last moved on, in milliseconds since the epoch.'),
})
export type ShownDuel = z.infer<typeof shownDuelSchema>

export const recentResultSchema = matchSummarySchema
  .omit({ status: true, round: true, watchers: true })
  .extend({
    rounds: z.int(),
    result: resultSchema,
    endedAt: z.number().describe('In milliseconds since the epoch.'),
  })
export type RecentResult = z.infer<typeof recentResultSchema>

export const replaysSchema = z.object({
  matches: z.array(z.string()).describe('The ids of up to ten, the best first.'),
})

export const lobbySchema = z.object({
  duels: z
    .array(shownDuelSchema)
    .describe('Up to 30 listed duels under way: people before bots, and then live before idle.'),
  results: z
    .array(recentResultSchema)
    .describe('Up to ten listed duels between people in the last 30 days, the latest first.'),
  yours: z.array(matchSummarySchema).describe('Up to 30 of the caller’s unfinished matches.'),
  invitations: z.array(matchSummarySchema).describe('Up to 30 challenges that name the caller.'),
})
export type Lobby = z.infer<typeof lobbySchema>

const ownDuelSchema = matchSummarySchema.extend({
  /** `nobody` is practice against built-in opponents, which keeps no one waiting. */
  waitsOn: z.enum(['you', 'others', 'nobody']),
  deadline: z.number().nullable(),
})
export type OwnDuel = z.infer<typeof ownDuelSchema>

export const turnsSchema = z.object({
  /** The caller's unfinished matches, the soonest deadline first. */
  duels: z.array(ownDuelSchema),
  /** The server's time, against which a `deadline` counts. */
  time: z.number(),
})
export type Turns = z.infer<typeof turnsSchema>
