import {
  anyDuelists,
  anyRules,
  disciplineId,
  fields,
  flag,
  line,
  named,
  wholeNumber,
} from '@wandplay/rules'
import {
  CORRECTIONS,
  FORMATS,
  MAX_BEST_OF,
  MAX_ROUND_MINUTES,
  MAX_SWISS_ROUNDS,
} from '@wandplay/rules/tournament'
import * as z from 'zod'
import { page } from './ladder.ts'
import { DUEL_TERMS } from './matches.ts'
import {
  CLOCK_NAMES,
  MAX_CORRECTION_REASON_LENGTH,
  MAX_DESCRIPTION_LENGTH,
  RUNNING_CLOCKS,
} from './names.ts'
import { playerId, playerSchema, titleName } from './players.ts'

export const tournamentId = z.string().regex(/^[\w-]{1,64}$/, 'expected the id of a tournament')
export const tournamentParams = z.object({ id: tournamentId })
export const tournamentsQuery = fields({ page })

const swissRounds = wholeNumber(1, MAX_SWISS_ROUNDS)
const roundMinutes = wholeNumber(1, MAX_ROUND_MINUTES)
const format = named('a format', FORMATS)
const bestOf = wholeNumber(1, MAX_BEST_OF)
/** With none, a single absentee would stop it for good. */
const clock = named('a tournament’s clock', RUNNING_CLOCKS)
const moment = z.iso.datetime({
  offset: true,
  error: 'expected a time with its seconds and zone, such as 2030-01-31T19:00:00Z',
})
const description = z
  .string('expected text in double quotes')
  .trim()
  .max(MAX_DESCRIPTION_LENGTH, `can have at most ${MAX_DESCRIPTION_LENGTH} characters`)
  .regex(/^(?:[\t\n\r]|[^\p{Cc}\p{Cs}])*$/u, 'cannot hold control characters')

const clocklessLeague = z.looseObject({ format: z.literal('league'), clock: z.literal('none') })

/** A league is shown with the clock `none`, so it may be asked for in those words. */
function withoutNoClock(input: unknown) {
  const league = clocklessLeague.safeParse(input).data
  return league ? { ...league, clock: undefined } : input
}

export const tournamentRequest = z.preprocess(
  withoutNoClock,
  fields({
    name: titleName,
    description: description.default(''),
    discipline: disciplineId,
    ...DUEL_TERMS,
    format,
    bestOf: bestOf.default(1),
    rounds: swissRounds
      .optional()
      .describe('For a Swiss. Left out, it is as many as a knockout would take.'),
    roundMinutes: roundMinutes
      .optional()
      .describe('For a league: how long each round is open. Left out, a week.'),
    double: flag.default(false).describe('For a league: whether all meet twice.'),
    clock: clock.default('standard').describe('A league ignores it: its moves have no clock.'),
    perks: flag.default(false).describe('Whether entrants bring the ranks that they have earned.'),
    rated: flag
      .default(false)
      .describe('Its duels count for ratings. It is then level, and for people’s accounts.'),
    listed: flag.default(true),
    admitsBots: flag.default(false),
    startsAt: moment.optional().describe('Left out, the organiser starts it.'),
  }),
)
export type TournamentTerms = z.output<typeof tournamentRequest>

const index = z.int('expected an index, from 0').nonnegative()

/** What can be done in a tournament, by the last word of its path. All but the first two are the organiser's. */
export const TOURNAMENT_ACTS = {
  join: fields({}),
  withdraw: fields({}),
  edit: fields({
    name: titleName.optional(),
    description: description.optional().describe('The one field that can change after the start.'),
    format: format.optional(),
    bestOf: bestOf.optional(),
    rounds: swissRounds.nullish(),
    roundMinutes: roundMinutes.optional(),
    double: flag.optional(),
    clock: clock.optional(),
    perks: flag.optional(),
    rated: flag.optional(),
    listed: flag.optional(),
    admitsBots: flag.optional(),
    startsAt: moment.nullish(),
  }),
  start: fields({ rounds: swissRounds.optional() }),
  remove: fields({ player: playerId }),
  pause: fields({}),
  resume: fields({}),
  extend: fields({ deadline: moment.describe('A later one for a league’s present round.') }),
  correct: fields({
    round: index.describe('An index into `rounds`.'),
    board: index.describe('An index into that round.'),
    result: named('a result', CORRECTIONS),
    reason: line(MAX_CORRECTION_REASON_LENGTH),
  }),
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
  roundMinutes: z.int().nullable(),
  double: z.boolean(),
  rated: z.boolean(),
  clock: z.enum(CLOCK_NAMES),
  status: z.enum(['open', 'running', 'over', 'cancelled']),
  paused: z.boolean().describe('It is still `running`, but no duel begins and no deadline nears.'),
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
        outcome: z
          .object({
            winner: seed.nullable(),
            unattended: z.boolean(),
            overdue: z.literal(true).optional(),
          })
          .nullable(),
      }),
    )
    .readonly(),
  verdict: z
    .object({
      winner: seed.nullable(),
      by: z.enum(['duels', 'bye', 'walkover', 'seeding', 'deadline']),
      corrected: z.literal(true).optional(),
    })
    .nullable(),
  nextAt: z.number().nullable(),
  engaged: z
    .array(seed)
    .readonly()
    .optional()
    .describe('Whose other rated duel its next one is waiting for.'),
})

const happeningSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['paused', 'resumed', 'outage']) }),
  z.object({ kind: z.literal('extended'), round: z.int(), deadline: z.number() }),
  z.object({
    kind: z.literal('corrected'),
    round: z.int(),
    board: z.int(),
    was: z.enum(CORRECTIONS),
    result: z.enum(CORRECTIONS),
    reason: z.string(),
  }),
])
/** Something that a tournament's log keeps. */
export type Happening = z.infer<typeof happeningSchema>

const spanSchema = z.object({ from: z.number(), until: z.number() })

export const tournamentSchema = tournamentSummarySchema.extend({
  url: z.string(),
  description: z.string(),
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
      fought: z.number().describe('The points that came by play.'),
      buchholz: z.number(),
      berger: z.number(),
      margin: z.int(),
    }),
  ),
  deadline: z.number().nullable().describe('Of a league’s present round, unless it is paused.'),
  log: z
    .array(z.object({ at: z.number(), by: playerSchema.nullable(), what: happeningSchema }))
    .describe('Its pauses, longer deadlines and corrections, the oldest first.'),
  time: z.number().describe('The server’s time, against which the others count.'),
})
export type Tournament = z.infer<typeof tournamentSchema>

export const fixtureSchema = z.object({
  opensAt: z.number(),
  deadline: z.number().describe('A pause puts it back as it ends.'),
  paused: z.boolean(),
  margin: z.number().describe('Totals that are no further apart make a draw.'),
  totals: z
    .array(z.number())
    .describe('By seat, how many milliseconds it has kept the other waiting.'),
  counting: z.int().nullable().describe('The seat whose total is growing.'),
  moved: z.boolean().describe('Whether either has made a move.'),
  stretches: z
    .array(spanSchema.extend({ seat: z.int() }))
    .describe('Each time that one seat alone was awaited.'),
  stoppages: z.array(spanSchema).readonly().describe('The round’s past pauses and outages.'),
  time: z.number(),
})
export type Fixture = z.infer<typeof fixtureSchema>

export const tournamentListSchema = z.object({
  current: z.array(tournamentSummarySchema).describe('Listed ones that are open or running.'),
  finished: z.array(tournamentSummarySchema),
  yours: z
    .array(tournamentSummarySchema)
    .describe('Those that the caller runs or has entered, the newest first.'),
  more: z.boolean().describe('Whether any of the three has another page. Each has 30 a page.'),
})
export type TournamentList = z.infer<typeof tournamentListSchema>

export const trophiesSchema = z.object({
  total: z.int(),
  trophies: z.array(tournamentSummarySchema).describe('30 a page, the latest first.'),
  more: z.boolean(),
})
export type Trophies = z.infer<typeof trophiesSchema>
