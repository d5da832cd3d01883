import * as z from 'zod'
import { playedRoundSchema, resultSchema } from './matches.ts'

export const RECORD_FORMAT = 1

export const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  id: z.string(),
  discipline: z.string(),
  rulesVersion: z.int(),
  /** Player ids by seat. Their names are in the script. */
  players: z.array(z.string().nullable()).readonly(),
  endedAt: z.iso.datetime(),
  seedHash: z.string(),
  seed: z.string(),
  entropy: z.array(z.object({ value: z.string(), round: z.int() }).nullable()).readonly(),
  rounds: z.array(playedRoundSchema).readonly(),
  result: resultSchema,
  script: z.record(z.string(), z.unknown()),
})
export type MatchRecord = z.infer<typeof recordSchema>
