import { Readable } from 'node:stream'
import * as z from 'zod'
import { appoint } from '../admin/acts.ts'
import { dump } from '../backup/dump.ts'
import type { Database } from '../database/database.ts'

/** What a command needs done in the database, by itself or by the server that has it open. */
export const errandSchema = z.discriminatedUnion('errand', [
  z.object({ errand: z.literal('admin'), name: z.string(), admin: z.boolean() }),
  z.object({ errand: z.literal('backup') }),
])
export type Errand = z.infer<typeof errandSchema>

export async function perform(
  { db, pool }: Database,
  errand: Errand,
  { serving }: { serving: boolean },
): Promise<Readable> {
  if (errand.errand === 'backup') return Readable.from(dump(pool, serving), { objectMode: false })
  return Readable.from([await appoint(db, errand.name, errand.admin)])
}
