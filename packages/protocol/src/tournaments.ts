import {
  anyDuelists,
  anyRules,
  disciplineId,
  fields,
  flag,
  named,
  wholeNumber,
} from '@wandplay/rules'
import { FORMATS, MAX_BEST_OF, MAX_SWISS_ROUNDS } from '@wandplay/rules/tournament'
import * as z from 'zod'
import { DUEL_TERMS } from './matches.ts'
import { CLOCK_NAMES } from './names.ts'
import { playerId, playerSchema, titleName } from './players.ts'

export const tournamentId = z.string().regex(/^[\w-]{1,64}$/, 'expected the id of a tournament')
export const tournamentParams = z.object({ id: tournamentId })

const swissRounds = wholeNumber(1, MAX_SWISS_ROUNDS)

export const tournamentRequest = fields({
  name: titleName,
  discipline: disciplineId,
  ...DUEL_TERMS,
  format: named('a format', FORMATS),
  bestOf: wholeNumber(1, MAX_BEST_OF).default(1),
  rounds: swissRounds
    .optional()
    .describe('For a Swiss. Left out, it is as many as a knockout would take.'),
  clock: named('a clock', CLOCK_NAMES).default('standard'),
  perks: flag.default(false).describe('Whether entrants bring the ranks that they have earned.'),
  listed: flag.default(true),
  admitsBots: flag.default(false),
  startsAt: z.iso
    .datetime({
      offset: true,
      error: 'expected a time with its seconds and zone, such as 2030-01-31T19:00:00Z',
    })
    .optional()
    .describe('Left out, the organiser starts it.'),
})
export type TournamentTerms = z.output<typeof tournamentRequest>

/** What can be done in a tournament, by the last word of its path. The last three are the organiser's. */
export const TOURNAMENT_ACTS = {
  join: fields({}),
  withdraw: fields({}),
  start: fields({ rounds: swissRounds.optional() }),
  remove: fields({ player: playerId }),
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
  startsAt: z
    .number()
    .nullable()
    .describe('In milliseconds since the epoch, as are the other times.'),
  endedAt: z.number().nullable(),
  winner: playerSchema.nullable(),
})
export type TournamentSummary = z.infer<typeof tournamentSummarySchema>

const seed = z.int().describe('An index into the tournament’s `entrants`.')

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
  rulesVersion: z.int().describe('All its duels are played by the rules that it was opened under.'),
  setup: z
    .object({ rules: anyRules, duelists: anyDuelists })
    .describe(
      'The rules and the two duelists of every duel, as the discipline’s schema gives them.',
    ),
  opening: z.unknown().describe('The scene with which a duel opens, before any perks.'),
  perks: z.boolean(),
  listed: z.boolean(),
  admitsBots: z.boolean(),
  roundCount: z.int().nullable().describe('Until the start, null unless the organiser has set it.'),
  obstacle: z.string().nullable().describe('Why it cannot start as things are.'),
  entrants: z
    .array(
      z.object({
        player: playerSchema,
        rating: z.int().nullable().describe('As it was at the start, by which they were seeded.'),
        left: z.enum(['withdrew', 'absent', 'removed']).nullable(),
      }),
    )
    .describe('In the order of signing up, and from the start by seed.'),
  rounds: z.array(z.array(seriesSchema).readonly()).readonly().describe('Those paired so far.'),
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
  time: z.number().describe('The server’s time, against which the others count.'),
})
export type Tournament = z.infer<typeof tournamentSchema>

export const tournamentListSchema = z.object({
  current: z.array(tournamentSummarySchema).describe('Listed ones that are open or running.'),
  finished: z.array(tournamentSummarySchema),
  yours: z
    .array(tournamentSummarySchema)
    .describe('Those that the caller runs or has entered, the newest first.'),
})
export type TournamentList = z.infer<typeof tournamentListSchema>

export const trophiesSchema = z.object({
  total: z.int(),
  trophies: z.array(tournamentSummarySchema),
})
export type Trophies = z.infer<typeof trophiesSchema>
