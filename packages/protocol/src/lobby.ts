import * as z from 'zod'
import { CLOCK_NAMES } from './names.ts'
import { seatSchema, statusSchema, viewSchema } from './view.ts'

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

export const lobbySchema = z.object({
  duels: z
    .array(matchSummarySchema)
    .describe('Up to 30 listed duels with play in the last five minutes, the best first.'),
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
