import * as z from 'zod'

// Chances run from 0 to 1, and count a draw as half a win.

/** One move of the best mix. */
export const optionSchema = z.object({
  move: z.string(),
  share: z.number().describe('How often best play makes it. The shares add up to 1.'),
  winChance: z.number().describe('The chooser’s own chance with it, against best play.'),
})
export type MixOption = z.infer<typeof optionSchema>

export const reviewedChoiceSchema = z.object({
  move: z.string().nullable().describe('Null for a missed round.'),
  mix: z.array(optionSchema),
  cost: z
    .number()
    .describe('How much of the chooser’s own chance the move gave up against best play.'),
  grade: z
    .enum(['best', 'inaccuracy', 'mistake', 'blunder'])
    .describe('By the cost, but a fumble is at least a `mistake`.'),
  fumble: z
    .object({ hp: z.int(), prestige: z.int(), text: z.string() })
    .nullable()
    .describe('Set for a broken duty or a missed round: what the chooser lost in that round.'),
  read: z
    .object({
      habit: z.string().describe('A sentence on what the opponent had done before this round.'),
      move: z.string().describe('The move that punishes it.'),
      winChances: z.record(z.string(), z.number()).describe('With each move, if the habit holds.'),
    })
    .nullable(),
})
export type ReviewedChoice = z.infer<typeof reviewedChoiceSchema>

/** Seat 0's chance moved by `choices[1].cost - choices[0].cost + guess + dice + ending`. */
export const reviewedRoundSchema = z.object({
  round: z.int(),
  winChance: z.number().describe('Seat 0’s, after the round.'),
  choices: z.array(reviewedChoiceSchema).describe('By seat.'),
  guess: z.number().describe('What seat 0 gained by how the two moves happened to meet.'),
  dice: z.number(),
  ending: z.number().describe('Zero, unless the round limit or a forfeit ended the duel here.'),
})
export type ReviewedRound = z.infer<typeof reviewedRoundSchema>

export const reviewSchema = z.object({
  opening: z.number().describe('Seat 0’s chance before the first round.'),
  rounds: z.array(reviewedRoundSchema),
  withdrawal: z
    .object({
      seat: z.int(),
      by: z.string(),
      winChance: z.number().describe('Seat 0’s afterwards: 0 or 1.'),
      ending: z.number().describe('What seat 0 gained by it.'),
    })
    .nullable()
    .describe('Set when a seat resigned, or was disqualified, after the last round.'),
  seats: z.array(
    z.object({
      accuracy: z
        .number()
        .nullable()
        .describe('From 0 to 1, or null if this seat never had a choice that mattered.'),
      cost: z.number().describe('Sums over the duel, in this seat’s own chance.'),
      guess: z.number(),
      dice: z.number(),
      habit: z
        .string()
        .nullable()
        .describe('A sentence on the seat’s most readable habit, or null if it showed none.'),
    }),
  ),
  turningPoint: z.object({ round: z.int(), text: z.string() }).nullable(),
  caveats: z
    .array(z.string())
    .describe('What the figures leave out, as sentences for the review’s help.'),
})
export type Review = z.infer<typeof reviewSchema>

export const outlookSchema = z.object({
  round: z.int().describe('The round being played.'),
  winChance: z.number().describe('Seat 0’s.'),
  hint: z
    .array(optionSchema)
    .nullable()
    .describe(
      'The caller’s best mix. Only a player who is practising against a built-in opponent has one.',
    ),
})
export type Outlook = z.infer<typeof outlookSchema>
