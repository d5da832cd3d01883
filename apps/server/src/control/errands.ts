import { Readable } from 'node:stream'
import * as z from 'zod'
import { appoint } from '../admin/acts.ts'
import type { Db } from '../database/database.ts'

/** What a command needs done in the database, by itself or by the server that has it open. */
export const errandSchema = z.object({
  errand: z.literal('admin'),
  name: z.string(),
  admin: z.boolean(),
})
export type Errand = z.infer<typeof errandSchema>

export async function perform(db: Db, errand: Errand): Promise<Readable> {
  return Readable.from([await appoint(db, errand.name, errand.admin)])
}
