import { disciplineId, ENDINGS, fields, named, RANKS } from '@wandplay/rules'
import type { PlayedRound, Standing } from '@wandplay/rules/match'
import * as z from 'zod'
import { CLOCK_NAMES } from './names.ts'
import { playerName, playerSchema } from './players.ts'

const NOT_AN_ID = 'expected the id of a match, as in its link'
export const matchId = z.string(NOT_AN_ID).regex(/^[\w-]{1,64}$/, NOT_AN_ID)
export const matchParams = z.object({ id: matchId })

export const matchRequest = fields({
  discipline: disciplineId,
  rules: z.unknown().optional().describe('As in a duel script. Left out, the discipline’s own.'),
  duelists: z
    .unknown()
    .optional()
    .describe('As in a duel script, whose names are ignored here. Left out, the discipline’s own.'),
  opponent: z
    .string()
    .max(64)
    .optional()
    .describe(
      'A built-in bot for the other seats, such as `npc`, `archmage` or `mentalist`. Left out, they stay open.',
    ),
  bots: z
    .array(z.int())
    .max(8)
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
      'Whether accounts bring their earned ranks. Left out, they do. A rank in `duelists` comes first.',
    ),
  invite: playerName.optional().describe('Keeps the open seat for the account of this name.'),
})
export type MatchRequest = z.output<typeof matchRequest>

export const seatRequest = fields({
  seat: z.int().nonnegative().optional().describe('Left out, the first open one.'),
})
export const takenSeatSchema = z.object({ seat: z.int() })
export const emptyRequest = fields({})

export const createdMatchSchema = z.object({
  id: z.string(),
  url: z.string().describe('The page on which it is joined, played and watched.'),
})
export type CreatedMatch = z.infer<typeof createdMatchSchema>

export const resultSchema = z.object({ winner: z.int().nullable(), by: z.enum(ENDINGS) })

export const playedRoundSchema = z.object({
  round: z.int(),
  takesBack: z.int().optional(),
  moves: z.array(z.unknown()),
  salts: z.array(z.string().nullable()),
  seals: z.array(z.string().nullable()),
  dice: z.array(z.object({ sides: z.int(), value: z.int(), typed: z.literal(true).optional() })),
  answers: z.array(z.string()).readonly(),
  events: z.array(z.unknown()),
  scene: z.unknown(),
}) satisfies z.ZodType<PlayedRound>

const hand = {
  move: z.unknown(),
  choices: z.array(z.unknown()),
  secret: z.unknown(),
  question: z
    .object({
      seat: z.int(),
      index: z.int(),
      prompt: z.string(),
      options: z.tuple([z.string()], z.string()).readonly(),
    })
    .nullable(),
}

export const standingSchema = z.object({
  position: z.int(),
  round: z.int(),
  locked: z.array(z.boolean()),
  seals: z.array(z.string().nullable()),
  awaited: z.array(z.int()),
  out: z.array(z.int()),
  missed: z.array(z.int()).readonly(),
  deadline: z.number().nullable(),
  result: resultSchema.nullable(),
  ...hand,
  refereed: z
    .object({
      paused: z.boolean(),
      decided: resultSchema.nullable(),
      opened: z.array(z.unknown()).nullable(),
    })
    .nullish(),
  desk: z
    .object({
      hands: z.array(z.object(hand).nullable()),
      dials: z.array(
        z.array(
          z.object({
            key: z.string(),
            label: z.string(),
            value: z.int(),
            min: z.int(),
            max: z.int(),
          }),
        ),
      ),
      die: z
        .object({
          sides: z.int(),
          thrown: z.array(z.int()).readonly(),
          hint: z.object({ low: z.string(), high: z.string() }).nullable(),
        })
        .nullable(),
      canTakeBack: z.boolean(),
      peeked: z.array(z.unknown()).nullable(),
    })
    .nullish(),
}) satisfies z.ZodType<Standing>

export const seatSchema = z.object({
  side: z.int(),
  player: playerSchema.nullable(),
  character: z.string().nullable().describe('At a table, the name of the character in this seat.'),
  rating: z
    .object({ points: z.int(), provisional: z.boolean() })
    .nullable()
    .describe('An account’s rating as it sat down.'),
})

export const rankSchema = z.enum(RANKS)

export const ratingChangeSchema = z.object({
  seat: z.int(),
  before: z.int(),
  after: z.int(),
  rankBefore: rankSchema,
  rankAfter: rankSchema,
})

/** What a match means for the ladder. */
export const stakesSchema = z.discriminatedUnion('rated', [
  z.object({
    rated: z.literal(true),
    left: z
      .int()
      .describe('How many more duels between these two would count today, after this one.'),
    changes: z.array(ratingChangeSchema).describe('Empty until the end.'),
  }),
  z.object({
    rated: z.literal(false),
    because: z.enum(['friendly', 'daily-limit', 'aborted', 'voided']),
  }),
])
export type Stakes = z.infer<typeof stakesSchema>

export const statusSchema = z.enum(['open', 'playing', 'over'])
export type Status = z.infer<typeof statusSchema>

export const viewSchema = standingSchema.extend({
  id: z.string(),
  url: z.string(),
  discipline: z.string(),
  rulesVersion: z.int().describe('The version of the discipline’s rules that the server plays by.'),
  status: statusSchema,
  seat: z.int().nullable(),
  seats: z.array(seatSchema),
  clock: z.enum(CLOCK_NAMES),
  listed: z.boolean(),
  perks: z.boolean(),
  invited: playerSchema.nullable(),
  stakes: stakesSchema,
  table: z
    .object({
      id: z.string(),
      name: z.string(),
      referee: playerSchema,
      realDice: z.boolean(),
      peeks: z.boolean(),
      rulings: z.array(
        z.object({ position: z.int(), round: z.int(), text: z.string(), private: z.boolean() }),
      ),
    })
    .nullable()
    .describe(
      'The table that this is an encounter at. Its game master has no `seat`, and has a `desk`.',
    ),
  tournament: z.object({ id: z.string(), name: z.string() }).nullable(),
  seedHash: z.string(),
  opening: z.unknown(),
  rounds: z.array(playedRoundSchema).readonly(),
  scene: z.unknown(),
  watchers: z.int(),
  rematch: z.object({ offers: z.array(z.int()), match: z.string().nullable() }),
  time: z.number().describe('The server’s time, against which `deadline` counts.'),
})

/** A view, with the parts that belong to one discipline given their types. */
export type View<Move = unknown, Event = unknown, Scene = unknown, Secret = unknown> = Omit<
  z.infer<typeof viewSchema>,
  keyof Standing | 'opening' | 'rounds' | 'scene'
> &
  Standing<Move, Secret> & {
    opening: Scene
    rounds: readonly PlayedRound<Move, Event, Scene>[]
    scene: Scene
  }

export const matchSummarySchema = z.object({
  id: z.string(),
  discipline: z.string(),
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
