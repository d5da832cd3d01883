import * as z from 'zod'

// Chances run from 0 to 1, and count a draw as half a win.

/** One move of the best mix. */
export const optionSchema = z.object({
  move: z.string(),
  /** How often best play makes it. The shares add up to 1. */
  share: z.number(),
  /** The chooser's own chance with it, against best play. */
  winChance: z.number(),
})
export type MixOption = z.infer<typeof optionSchema>

export const reviewedChoiceSchema = z.object({
  /** Null for a missed round. */
  move: z.string().nullable(),
  mix: z.array(optionSchema),
  /** How much of the chooser's own chance the move gave up against best play. */
  cost: z.number(),
  grade: z.enum(['best', 'inaccuracy', 'mistake', 'blunder']),
})
export type ReviewedChoice = z.infer<typeof reviewedChoiceSchema>

/** Seat 0's chance moved by `choices[1].cost - choices[0].cost + guess + dice + ending`. */
export const reviewedRoundSchema = z.object({
  round: z.int(),
  /** Seat 0's, after the round. */
  winChance: z.number(),
  /** By seat. */
  choices: z.array(reviewedChoiceSchema),
  /** What seat 0 gained by how the two moves happened to meet. */
  guess: z.number(),
  dice: z.number(),
  /** Zero, unless the round limit or a forfeit ended the duel here. */
  ending: z.number(),
})
export type ReviewedRound = z.infer<typeof reviewedRoundSchema>

export const reviewSchema = z.object({
  /** Seat 0's chance before the first round. */
  opening: z.number(),
  rounds: z.array(reviewedRoundSchema),
  seats: z.array(
    z.object({
      /** From 0 to 1, or null if this seat never had a choice that mattered. */
      accuracy: z.number().nullable(),
      /** Sums over the duel, in this seat's own chance. */
      cost: z.number(),
      guess: z.number(),
      dice: z.number(),
      /** A sentence on the seat's most readable habit, or null if it showed none. */
      habit: z.string().nullable(),
    }),
  ),
  turningPoint: z.object({ round: z.int(), text: z.string() }).nullable(),
  /** What the figures leave out, as sentences for the review's help. */
  caveats: z.array(z.string()),
})
export type Review = z.infer<typeof reviewSchema>

export const outlookSchema = z.object({
  /** The round being played. */
  round: z.int(),
  /** Seat 0's. */
  winChance: z.number(),
  /** The caller's best mix. Only a player who is practising against a built-in opponent has one. */
  hint: z.array(optionSchema).nullable(),
})
export type Outlook = z.infer<typeof outlookSchema>
