import * as z from 'zod'
import { playerSchema } from './players.ts'
import { tournamentId } from './tournaments.ts'
import { rankSchema, seatSchema } from './view.ts'

const counting = (what: string) =>
  z.coerce
    .number(`expected ${what}, from 1`)
    .pipe(z.int(`expected ${what}, from 1`).min(1, `expected ${what}, from 1`))
    .meta({ type: 'integer', minimum: 1 })

export const seriesParams = z.object({
  id: tournamentId,
  round: counting('the number of a round'),
  board: counting('the number of a series in its round'),
})

export const matchupSchema = z.object({
  duelists: z.array(
    z.object({
      seed: z.int().describe('An index into the tournament’s `entrants`.'),
      rank: rankSchema.nullable().describe('Null for one who has no account.'),
      rating: seatSchema.shape.rating.describe('As it is now. Null before a first rated duel.'),
      form: z
        .array(z.enum(['win', 'defeat', 'draw']))
        .describe('Their last five rated or tournament duels, the oldest first.'),
      wins: z.int().describe('In such duels against the other.'),
    }),
  ),
  draws: z.int(),
})
export type Matchup = z.infer<typeof matchupSchema>

export const liveBoardsSchema = z.object({
  matches: z
    .array(z.string())
    .describe('Those that have been played within the last minute, even if they have ended.'),
})

export const spectatorsSchema = z.object({
  players: z
    .array(playerSchema)
    .describe('Up to 30 accounts that are watching and do not hide their presence, by name.'),
  watchers: z.int().describe('Those, and all the others. An account’s several tabs count once.'),
})
export type Spectators = z.infer<typeof spectatorsSchema>
