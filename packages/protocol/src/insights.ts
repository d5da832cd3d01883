import { MOVES } from '@wandplay/rules/wizardly'
import * as z from 'zod'

const move = z.enum(MOVES)
const counts = z.record(move, z.int())

export const insightsSchema = z.object({
  duels: z.int().describe('How many Wizardly Duels were studied: up to the last 30.'),
  openings: counts.describe('How often each move was made in the first round.'),
  replies: z.record(move, counts).describe('For each move of the opponent’s, what came next.'),
  sequels: z.record(move, counts).describe('For each move of the player’s own, what came next.'),
  accuracy: z
    .array(z.object({ match: z.string(), endedAt: z.iso.datetime(), accuracy: z.number() }))
    .describe('As in the review of each solved duel, the oldest first.'),
  wanted: z
    .int()
    .describe('How many more solved duels, of three rounds or more, it takes to tell a habit.'),
  reader: z
    .object({
      winChance: z
        .number()
        .describe('Of one who knew the habits, if the rest were best play. 0.5 with no habit.'),
      habit: z
        .object({
          cue: z.string().describe('`always`, `opening`, `own:MOVE` or `foe:MOVE`.'),
          move,
          times: z.int(),
          of: z.int(),
          cost: z.number().describe('Its part in the reader’s chance above 0.5.'),
          text: z.string(),
        })
        .nullable()
        .describe('The one that costs most.'),
    })
    .nullable()
    .describe('Null while there are too few duels to tell.'),
})
export type Insights = z.infer<typeof insightsSchema>
