import * as z from 'zod'
import { ENDINGS, type Result } from '../result.ts'
import { anyDuelist, anyMove, anyRules, list, quote } from '../schema.ts'
import { MAX_CHANGES, MAX_ENTRIES, MAX_SCRIPT_ROUNDS, MAX_SCRIPT_SEATS } from '../script/script.ts'

/** The largest file that is checked. A busy round of twelve seats takes up to 18 KB, and a duel has 1,000. */
export const MAX_RECORD_MIB = 24

export const RECORD_FORMATS = [1, 2] as const

/**
 * Format 2 adds only reinforcements, and the results at a deadline and by exhaustion. Any other duel
 * keeps format 1, which every release reads.
 */
export const formatFor = (
  { by }: Result,
  { reinforcements }: { reinforcements?: unknown },
): (typeof RECORD_FORMATS)[number] =>
  reinforcements || by === 'deadline' || by === 'exhaustion' ? 2 : 1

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
const bySeat = <Item extends z.ZodType>(item: Item) => list(item, MAX_SCRIPT_SEATS)

const round = exactly({
  round: ordinal,
  takesBack: ordinal.optional(),
  moves: bySeat(anyMove.nullable()),
  salts: bySeat(z.string().nullable()),
  seals: bySeat(z.string().nullable()),
  dice: list(
    exactly({ sides: ordinal.max(2 ** 32), value: z.int(), typed: z.literal(true).optional() }),
    MAX_ENTRIES,
  ),
  answers: list(z.string(), MAX_ENTRIES).readonly(),
  events: list(z.unknown(), MAX_ENTRIES),
  scene: z.unknown(),
})

const withdrawal = exactly({
  round: ordinal,
  seat: z.int().nonnegative(),
  by: z.enum(['resignation', 'disqualification']),
})

export const recordSchema = exactly({
  format: z.literal(RECORD_FORMATS),
  id: z.string().regex(/^[\w-]{1,64}$/, 'expected the id of a match'),
  discipline: z.string(),
  rulesVersion: z.int(),
  /** Player ids by seat. Their names are in the script. */
  players: bySeat(z.string().nullable()).readonly(),
  endedAt: z.iso.datetime(),
  seedHash: hex(32),
  seed: z.string().max(MAX_SECRET),
  entropy: bySeat(
    exactly({ value: z.string().max(MAX_SECRET), round: ordinal }).nullable(),
  ).readonly(),
  rounds: list(round, MAX_SCRIPT_ROUNDS).readonly(),
  result: exactly({ winner: z.int().nullable(), by: z.enum(ENDINGS) }),
  script: exactly({
    discipline: z.string(),
    rules: anyRules,
    duelists: bySeat(anyDuelist),
    rounds: list(z.unknown(), MAX_SCRIPT_ROUNDS),
    withdrawals: list(withdrawal, MAX_CHANGES).readonly().optional(),
    adjustments: list(z.unknown(), MAX_CHANGES).optional(),
    reinforcements: bySeat(exactly({ round: ordinal, seat: z.int(), after: z.int() })).optional(),
  }),
  /** For an encounter at a table. */
  table: exactly({
    referee: z.string(),
    /** Anyone but the game master gets a record without the sheets and the private rulings. */
    partial: z.boolean(),
    sides: bySeat(z.int()).readonly(),
    rulings: list(
      exactly({ position: z.int(), round: ordinal, text: z.string(), private: z.boolean() }),
      MAX_ENTRIES,
    ),
  }).optional(),
  publicKey: hex(32),
  signature: hex(64),
})

export type MatchRecord = z.infer<typeof recordSchema>
export type UnsignedRecord = Omit<MatchRecord, 'publicKey' | 'signature'>
