import * as z from 'zod'

// The record's schema lives beside the code that verifies it.
export { type MatchRecord, recordSchema } from '@wandplay/rules/proof'

/** The key that a server signs its records with. */
export const serverKeySchema = z.object({ publicKey: z.string(), fingerprint: z.string() })
export type ServerKey = z.infer<typeof serverKeySchema>
