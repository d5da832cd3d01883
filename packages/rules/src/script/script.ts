import * as z from 'zod'
import { disciplineId } from '../disciplines.ts'
import { fields, named, quote, wholeNumber } from '../schema.ts'

export const MAX_SCRIPT_ROUNDS = 10_000
const MAX_SEATS = 64

const die = z.int({ error: ({ input }) => `a die shows a whole number, not ${quote(input)}` })

const round = fields({
  moves: z.array(z.unknown(), 'expected a list with one move for each duelist'),
  dice: z.array(die, 'expected a list of rolls').default([]),
  answers: z.array(z.string('an answer is text'), 'expected a list of answers').default([]),
})

const withdrawal = fields({
  round: wholeNumber(1, MAX_SCRIPT_ROUNDS + 1),
  seat: wholeNumber(0, MAX_SEATS - 1),
  by: named('a way to withdraw', ['resignation', 'disqualification']).default('resignation'),
})

/** The frame that every discipline shares. Its own schemas read the set-up and the moves. */
export const scriptSchema = fields({
  discipline: disciplineId,
  rules: z.unknown().optional(),
  duelists: z.unknown().optional(),
  rounds: z
    .array(round, 'expected a list of rounds')
    .max(MAX_SCRIPT_ROUNDS, `a script can have at most ${MAX_SCRIPT_ROUNDS} rounds`),
  withdrawals: z.array(withdrawal, 'expected a list of withdrawals').max(MAX_SEATS).default([]),
})

export type Script = z.output<typeof scriptSchema>
export type ScriptRound = z.output<typeof round>
/** A seat leaves before that round resolves. */
export type ScriptWithdrawal = z.output<typeof withdrawal>

/** What is wrong with a script, and where in it. */
export class ScriptFault extends Error {
  constructor(
    readonly path: readonly PropertyKey[],
    message: string,
    /** The field at `path` that should not be there, if that is the fault. */
    readonly strayField?: string,
  ) {
    super(message)
  }
}
