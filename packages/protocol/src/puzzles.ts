import { fields, named } from '@wandplay/rules'
import { MOVES } from '@wandplay/rules/wizardly'
import * as z from 'zod'

const move = z.enum(MOVES)

export const puzzleParams = z.object({
  id: z.string().regex(/^[\w-]{1,64}$/, 'expected a puzzle’s id'),
})
export const answerRequest = fields({ move: named('a move', MOVES) })

export const puzzleVerdictSchema = z.object({
  right: z.boolean(),
  move: move.describe('The caller’s first answer, which is the one that counts.'),
  best: move,
  lesson: z.string().describe('Why the best move beats that answer, or else the next best.'),
  options: z
    .array(
      z.object({
        move,
        winChance: z.number().describe('Against the rival’s mix, with best play afterwards.'),
        against: z
          .partialRecord(move, z.number())
          .describe('The same, against each move of the mix.'),
        why: z.string(),
      }),
    )
    .describe('All six moves, the best first.'),
  from: z
    .object({ match: z.string(), round: z.int(), played: move })
    .nullable()
    .describe('For a mistake of the caller’s own: where it was made.'),
})
export type PuzzleVerdict = z.infer<typeof puzzleVerdictSchema>

const duelist = z.looseObject({ hp: z.int(), wand: z.int() })

export const puzzleSchema = z.object({
  id: z.string(),
  script: z
    .looseObject({
      discipline: z.literal('wizardly'),
      rulesVersion: z.int(),
      rules: z.object({
        caldwen: z.boolean(),
        gentlefolk: z.boolean(),
        disgrace: z.boolean(),
        roundLimit: z.int().nullable(),
      }),
      duelists: z.tuple([duelist, duelist]),
      rounds: z.array(z.object({ moves: z.array(move.nullable()), dice: z.array(z.int()) })),
    })
    .describe('An open duel, as a duel script. The puzzle is its next round.'),
  seat: z.int().describe('The seat to choose for.'),
  rivalMix: z
    .record(move, z.number())
    .describe('How often the other seat makes each move in that round. The shares add up to 1.'),
  verdict: puzzleVerdictSchema.nullable().describe('Null until the caller has answered.'),
})
export type Puzzle = z.infer<typeof puzzleSchema>

export const ownPuzzleSchema = z.object({
  puzzle: puzzleSchema.nullable().describe('Null when none is left.'),
  left: z.int().describe('How many are unanswered, this one included.'),
})

export const puzzleProgressSchema = z.object({
  daily: z.object({
    day: z.iso.date().describe('In UTC.'),
    turnsAt: z.iso.datetime().describe('When the next one comes.'),
    right: z.boolean().nullable().describe('Null until the caller has answered.'),
    streak: z.int().describe('Days in a row with a right answer, up to today or yesterday.'),
    best: z.int().describe('The longest streak.'),
  }),
  run: z.object({
    length: z.int().describe('Right answers since the last wrong one.'),
    best: z.int(),
  }),
})
export type PuzzleProgress = z.infer<typeof puzzleProgressSchema>
