import { anyMove, ENDINGS, RANKS } from '@wandplay/rules'
import { PLACES } from '@wandplay/rules/look'
import { CALL_OFF_CAUSES, type PlayedRound, type RoundView } from '@wandplay/rules/match'
import * as z from 'zod'
import { guiseSchema } from './looks.ts'
import { CLOCK_NAMES } from './names.ts'
import { playerSchema } from './players.ts'

export const resultSchema = z.object({ winner: z.int().nullable(), by: z.enum(ENDINGS) })

/** One a seat, and null for a seat that has none. */
const moves = z.array(anyMove.nullable())

export const playedRoundSchema = z.object({
  round: z.int(),
  takesBack: z.int().optional(),
  moves,
  salts: z.array(z.string().nullable()),
  seals: z.array(z.string().nullable()),
  dice: z.array(z.object({ sides: z.int(), value: z.int(), typed: z.literal(true).optional() })),
  answers: z.array(z.string()).readonly(),
  events: z.array(z.unknown()),
  scene: z.unknown(),
}) satisfies z.ZodType<PlayedRound>

const hand = {
  move: anyMove.nullable(),
  choices: z.array(anyMove),
  secret: z.unknown(),
  question: z
    .object({
      seat: z.int(),
      index: z.int(),
      prompt: z.string(),
      options: z.tuple([z.string()], z.string()).readonly(),
      aims: z
        .array(z.object({ seat: z.int(), looks: z.string() }))
        .readonly()
        .optional(),
      sofar: z.object({ events: z.array(z.unknown()).readonly(), scene: z.unknown() }).optional(),
    })
    .nullable(),
}

export const roundViewSchema = z.object({
  position: z.int(),
  round: z.int(),
  locked: z.array(z.boolean()),
  seals: z.array(z.string().nullable()),
  awaited: z.array(z.int()),
  out: z.array(z.int()),
  missed: z.array(z.int()).readonly(),
  deadline: z.number().nullable(),
  waiting: z.boolean().describe('Whether the clock has yet to start, for want of a player.'),
  result: resultSchema.nullable(),
  calledOff: z.object({ cause: z.enum(CALL_OFF_CAUSES), seats: z.array(z.int()) }).nullable(),
  ...hand,
  refereed: z
    .object({
      paused: z.boolean(),
      decided: resultSchema.nullable(),
      opened: moves.nullable(),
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
            toggle: z.literal(true).optional(),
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
      canReinforce: z.boolean(),
      canTakeBack: z.boolean(),
      takesBack: z.int().nullable(),
      canRestart: z.boolean(),
      lastDie: z.int().nullable(),
      peeked: moves.nullable(),
    })
    .nullish(),
}) satisfies z.ZodType<RoundView>

export const seatSchema = z.object({
  side: z.int(),
  player: playerSchema.nullable(),
  character: z.string().nullable().describe('At a table, the name of the character in this seat.'),
  guise: guiseSchema.optional().describe('How that character appears, if that was chosen.'),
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
    because: z.enum(['friendly', 'daily-limit', 'aborted', 'unplayed', 'voided']),
  }),
])
export type Stakes = z.infer<typeof stakesSchema>

export const statusSchema = z.enum(['open', 'playing', 'over'])
export type Status = z.infer<typeof statusSchema>

export const viewSchema = roundViewSchema.extend({
  id: z.string(),
  url: z.string(),
  discipline: z.string(),
  origin: z
    .enum(['friendly', 'ladder', 'tournament', 'table', 'academy', 'variation'])
    .describe(
      'Where it comes from: a challenge, the rated queue, a tournament, a game master, the academy, or a position in a finished duel.',
    ),
  rulesVersion: z
    .int()
    .describe(
      'The version of the discipline’s rules that this match began under, and is played by.',
    ),
  status: statusSchema,
  seat: z.int().nullable(),
  seats: z.array(seatSchema),
  clock: z.enum(CLOCK_NAMES),
  listed: z.boolean(),
  perks: z.boolean(),
  posted: z.boolean().describe('Whether it was posted on the board.'),
  invited: playerSchema.nullable(),
  stakes: stakesSchema,
  table: z
    .object({
      id: z.string(),
      name: z.string(),
      referee: playerSchema,
      realDice: z.boolean(),
      peeks: z.boolean(),
      place: z.enum(PLACES).optional().describe('Where it is drawn, if not in the hall.'),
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
  absent: z.array(z.int()).describe('While it is `waiting`, the seats that are not there.'),
  rematch: z.object({
    offers: z.array(z.int()),
    match: z.string().nullable(),
    until: z.number().nullable().describe('When the offer that stands will lapse.'),
    closed: z
      .enum(['withdrawn', 'declined', 'lapsed'])
      .nullable()
      .describe('What came of the last offer, if no rematch did.'),
  }),
  time: z.number().describe('The server’s time, against which `deadline` counts.'),
})

/** A view, with the parts that belong to one discipline given their types. */
export type View<Move = unknown, Event = unknown, Scene = unknown, Secret = unknown> = Omit<
  z.infer<typeof viewSchema>,
  keyof RoundView | 'opening' | 'rounds' | 'scene'
> &
  RoundView<Move, Secret> & {
    opening: Scene
    rounds: readonly PlayedRound<Move, Event, Scene>[]
    scene: Scene
  }
