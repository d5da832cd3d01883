import { disciplineId, fields, flag, line, named, wholeNumber } from '@wandplay/rules'
import { FORMATS, MAX_BEST_OF, MAX_SWISS_ROUNDS } from '@wandplay/rules/tournament'
import * as z from 'zod'
import { CLOCK_NAMES } from './names.ts'
import { playerSchema } from './players.ts'

export const tournamentId = z.string().regex(/^[\w-]{1,64}$/, 'expected the id of a tournament')
export const tournamentParams = z.object({ id: tournamentId })

const swissRounds = wholeNumber(1, MAX_SWISS_ROUNDS)

export const tournamentRequest = fields({
  name: line(60).regex(
    /^\P{Bidi_Control}*$/u,
    'cannot hold characters that turn the direction of text',
  ),
  discipline: disciplineId,
  /** The discipline's own schema reads these two. */
  rules: z.unknown().optional(),
  duelists: z.unknown().optional(),
  format: named('a format', FORMATS),
  bestOf: wholeNumber(1, MAX_BEST_OF).default(1),
  /** For a Swiss. Left out, it is as many as a knockout would take. */
  rounds: swissRounds.optional(),
  clock: named('a clock', CLOCK_NAMES).default('standard'),
  /** Whether entrants bring the ranks that they have earned. */
  perks: flag.default(false),
  listed: flag.default(true),
  admitsBots: flag.default(false),
  /** Left out, the organiser starts it. */
  startsAt: z.iso
    .datetime({
      offset: true,
      error: 'expected a time with its zone, such as 2030-01-31T19:00:00Z',
    })
    .optional(),
})
export type TournamentTerms = z.output<typeof tournamentRequest>
export type TournamentRequest = Partial<TournamentTerms> &
  Pick<TournamentTerms, 'name' | 'discipline' | 'format'>

/** What can be done in a tournament, by the last word of its path. The last three are the organiser's. */
export const TOURNAMENT_ACTS = {
  join: fields({}),
  withdraw: fields({}),
  start: fields({ rounds: swissRounds.optional() }),
  remove: fields({ player: z.string().regex(/^[\w:-]{1,64}$/, 'expected a player’s id') }),
  cancel: fields({}),
}
export type TournamentActName = keyof typeof TOURNAMENT_ACTS
export type TournamentAct<Name extends TournamentActName> = z.output<(typeof TOURNAMENT_ACTS)[Name]>

export const tournamentSummarySchema = z.object({
  id: z.string(),
  name: z.string(),
  discipline: z.string(),
  format: z.enum(FORMATS),
  bestOf: z.int(),
  clock: z.enum(CLOCK_NAMES),
  status: z.enum(['open', 'running', 'over', 'cancelled']),
  organiser: playerSchema,
  entrantCount: z.int(),
  /** Times are in milliseconds since the epoch. */
  startsAt: z.number().nullable(),
  endedAt: z.number().nullable(),
  winner: playerSchema.nullable(),
})
export type TournamentSummary = z.infer<typeof tournamentSummarySchema>

/** An index into the tournament's `entrants`. */
const seed = z.int()

const seriesSchema = z.object({
  entrants: z.tuple([seed.nullable(), seed.nullable()]).readonly(),
  duels: z
    .array(
      z.object({
        match: z.string(),
        outcome: z.object({ winner: seed.nullable(), unattended: z.boolean() }).nullable(),
      }),
    )
    .readonly(),
  verdict: z
    .object({ winner: seed.nullable(), by: z.enum(['duels', 'bye', 'walkover', 'seeding']) })
    .nullable(),
  nextAt: z.number().nullable(),
})

export const tournamentSchema = tournamentSummarySchema.extend({
  url: z.string(),
  /** The rules and the two duelists of every duel, as the discipline's schema gives them. */
  setup: z.unknown(),
  perks: z.boolean(),
  listed: z.boolean(),
  admitsBots: z.boolean(),
  /** Until the start, null unless the organiser has set it. */
  roundCount: z.int().nullable(),
  /** Why it cannot start as things are. */
  obstacle: z.string().nullable(),
  /** In the order of signing up, and from the start by seed. */
  entrants: z.array(
    z.object({
      player: playerSchema,
      /** As it was at the start, by which they were seeded. */
      rating: z.int().nullable(),
      left: z.enum(['withdrew', 'absent', 'removed']).nullable(),
    }),
  ),
  /** Those paired so far. */
  rounds: z.array(z.array(seriesSchema).readonly()).readonly(),
  standings: z.array(
    z.object({
      seed,
      place: z.int(),
      points: z.number(),
      buchholz: z.number(),
      berger: z.number(),
      margin: z.int(),
    }),
  ),
  /** The server's time, against which the others count. */
  time: z.number(),
})
export type Tournament = z.infer<typeof tournamentSchema>

export const tournamentListSchema = z.object({
  /** Listed ones that are open or running. */
  current: z.array(tournamentSummarySchema),
  finished: z.array(tournamentSummarySchema),
  /** Those that the caller runs or has entered, the newest first. */
  yours: z.array(tournamentSummarySchema),
})
export type TournamentList = z.infer<typeof tournamentListSchema>

export const trophiesSchema = z.object({
  total: z.int(),
  trophies: z.array(tournamentSummarySchema),
})
export type Trophies = z.infer<typeof trophiesSchema>
