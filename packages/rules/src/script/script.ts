import * as z from 'zod'
import { disciplineId } from '../disciplines.ts'
import { fields, flag, list, named, quote, wholeNumber } from '../schema.ts'

export const MAX_SCRIPT_ROUNDS = 10_000
export const MAX_SCRIPT_SEATS = 64
export const MAX_CHANGES = 4000
/** Of one round's dice, answers or events, and of a game master's rulings. Far past any duel. */
export const MAX_ENTRIES = 100_000

const ONE_EACH = 'expected a list with one move for each duelist'

const die = z.int({ error: ({ input }) => `a die shows a whole number, not ${quote(input)}` })

const round = fields({
  moves: list(z.unknown(), MAX_SCRIPT_SEATS, ONE_EACH, ONE_EACH).optional(),
  /** In place of moves: undoes the last round that still stands. */
  takeBack: flag.optional(),
  dice: list(die, MAX_ENTRIES).default([]),
  answers: list(z.string('an answer is text'), MAX_ENTRIES).default([]),
})

const withdrawal = fields({
  round: wholeNumber(1, MAX_SCRIPT_ROUNDS + 1),
  seat: wholeNumber(0, MAX_SCRIPT_SEATS - 1),
  by: named('a way to withdraw', ['resignation', 'disqualification']).default('resignation'),
})

const adjustment = fields({
  round: wholeNumber(1, MAX_SCRIPT_ROUNDS + 1),
  seat: wholeNumber(0, MAX_SCRIPT_SEATS - 1),
  key: z.string('expected the name of a number, such as "hp"'),
  value: z.int('expected a whole number'),
  /** How many of that round's withdrawals came first. */
  after: wholeNumber(0, MAX_SCRIPT_SEATS).default(0),
})

/** One of the last duelists, who comes in before that round resolves. */
const reinforcement = fields({
  round: wholeNumber(1, MAX_SCRIPT_ROUNDS + 1),
  seat: wholeNumber(0, MAX_SCRIPT_SEATS - 1),
  /** How many of that round's withdrawals and adjustments came first. */
  after: wholeNumber(0, 2 * MAX_CHANGES).default(0),
})

/** What every discipline's scripts share. Its own schemas read the set-up and the moves. */
const frame = {
  rules: z.unknown().optional(),
  duelists: z.unknown().optional(),
  rounds: list(round, MAX_SCRIPT_ROUNDS, `a script can have at most ${MAX_SCRIPT_ROUNDS} rounds`),
  withdrawals: list(withdrawal, MAX_CHANGES).default([]),
  adjustments: list(adjustment, MAX_CHANGES).default([]),
  reinforcements: list(reinforcement, MAX_SCRIPT_SEATS).default([]),
}

export const scriptFrame = fields(frame)
export const scriptSchema = fields({
  discipline: disciplineId,
  rulesVersion: z.int('expected a whole number, such as 1').optional(),
  ...frame,
})

export type Script = z.output<typeof scriptFrame>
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
