import * as z from 'zod'
import { ENDINGS } from '../result.ts'
import { quote } from '../schema.ts'
import { MAX_CHANGES, MAX_SCRIPT_ROUNDS, MAX_SCRIPT_SEATS } from '../script/script.ts'

export const RECORD_FORMAT = 1

/** The seed and all entropy are hashed anew for every die. */
const MAX_SECRET = 64

/** Unlike a script, a record is never typed by hand, so it is read to the letter. */
const exactly = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? `unknown field ${quote(issue.keys[0])}` : undefined,
  })

const hex = (bytes: number) =>
  z.string().regex(new RegExp(`^[0-9a-f]{${2 * bytes}}$`), `expected ${2 * bytes} hex digits`)

const ordinal = z.int().positive()

const round = exactly({
  round: ordinal,
  takesBack: ordinal.optional(),
  moves: z.array(z.unknown()),
  salts: z.array(z.string().nullable()),
  seals: z.array(z.string().nullable()),
  dice: z.array(
    exactly({ sides: ordinal.max(2 ** 32), value: z.int(), typed: z.literal(true).optional() }),
  ),
  answers: z.array(z.string()).readonly(),
  events: z.array(z.unknown()),
  scene: z.unknown(),
})

const withdrawal = exactly({
  round: ordinal,
  seat: z.int().nonnegative(),
  by: z.enum(['resignation', 'disqualification']),
})

export const recordSchema = exactly({
  format: z.literal(RECORD_FORMAT),
  id: z.string().regex(/^[\w-]{1,64}$/, 'expected the id of a match'),
  discipline: z.string(),
  rulesVersion: z.int(),
  /** Player ids by seat. Their names are in the script. */
  players: z.array(z.string().nullable()).max(MAX_SCRIPT_SEATS).readonly(),
  endedAt: z.iso.datetime(),
  seedHash: hex(32),
  seed: z.string().max(MAX_SECRET),
  entropy: z
    .array(exactly({ value: z.string().max(MAX_SECRET), round: ordinal }).nullable())
    .readonly(),
  rounds: z.array(round).max(MAX_SCRIPT_ROUNDS).readonly(),
  result: exactly({ winner: z.int().nullable(), by: z.enum(ENDINGS) }),
  script: exactly({
    discipline: z.string(),
    rules: z.unknown(),
    duelists: z.array(z.unknown()),
    rounds: z.array(z.unknown()),
    withdrawals: z.array(withdrawal).max(MAX_CHANGES).readonly().optional(),
    adjustments: z.array(z.unknown()).optional(),
  }),
  /** For an encounter at a table. */
  table: exactly({
    referee: z.string(),
    /** Anyone but the game master gets a record without the sheets and the private rulings. */
    partial: z.boolean(),
    sides: z.array(z.int()).readonly(),
    rulings: z.array(
      exactly({ position: z.int(), round: ordinal, text: z.string(), private: z.boolean() }),
    ),
  }).optional(),
  publicKey: hex(32),
  signature: hex(64),
})

export type MatchRecord = z.infer<typeof recordSchema>
export type UnsignedRecord = Omit<MatchRecord, 'publicKey' | 'signature'>
