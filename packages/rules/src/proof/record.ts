import * as z from 'zod'
import { ENDINGS } from '../result.ts'
import { quote } from '../schema.ts'
import { MAX_SCRIPT_ROUNDS } from '../script/script.ts'

export const RECORD_FORMAT = 1

const MAX_SEATS = 64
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
  moves: z.array(z.unknown()),
  salts: z.array(z.string().nullable()),
  seals: z.array(z.string().nullable()),
  dice: z.array(exactly({ sides: ordinal.max(2 ** 32), value: z.int() })),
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
  players: z.array(z.string().nullable()).max(MAX_SEATS).readonly(),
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
    withdrawals: z.array(withdrawal).max(MAX_SEATS).readonly().optional(),
  }),
  publicKey: hex(32),
  signature: hex(64),
})

export type MatchRecord = z.infer<typeof recordSchema>
export type UnsignedRecord = Omit<MatchRecord, 'publicKey' | 'signature'>
