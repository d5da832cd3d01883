import { Readable } from 'node:stream'
import * as z from 'zod'
import type { Database } from '../../platform/database/database.ts'
import { appoint } from '../admin/acts.ts'
import { dump } from '../backup/dump.ts'

/** What a command needs done in the database, by itself or by the server that has it open. */
export const operationSchema = z.discriminatedUnion('operation', [
  z.object({ operation: z.literal('admin'), name: z.string(), admin: z.boolean() }),
  z.object({ operation: z.literal('backup') }),
])
export type Operation = z.infer<typeof operationSchema>

export async function perform(
  { db, pool }: Database,
  operation: Operation,
  { serving }: { serving: boolean },
): Promise<Readable> {
  if (operation.operation === 'backup')
    return Readable.from(dump(pool, serving), { objectMode: false })
  return Readable.from([await appoint(db, operation.name, operation.admin)])
}
