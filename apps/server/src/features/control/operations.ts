import { Readable } from 'node:stream'
import * as z from 'zod'
import { remakeNameKeys } from '../../core/players/names.ts'
import type { Database } from '../../platform/database/database.ts'
import { issueResetLink } from '../accounts/reset.ts'
import { appoint } from '../admin/acts.ts'
import { dump } from '../backup/dump.ts'

/** What a command needs done in the database, by itself or by the server that has it open. */
export const operationSchema = z.discriminatedUnion('operation', [
  z.object({ operation: z.literal('admin'), name: z.string(), admin: z.boolean() }),
  z.object({ operation: z.literal('reset'), name: z.string() }),
  z.object({ operation: z.literal('backup') }),
])
export type Operation = z.infer<typeof operationSchema>

export interface Occasion {
  serving: boolean
  /** What a link to the server starts with. */
  linkBase: string
  now: number
}

export async function perform(
  { db, pool }: Database,
  operation: Operation,
  { serving, linkBase, now }: Occasion,
): Promise<Readable> {
  if (operation.operation === 'backup')
    return Readable.from(dump(pool, serving), { objectMode: false })
  // This may be the first to open the database since an upgrade or a restore.
  await remakeNameKeys(db)
  const said =
    operation.operation === 'admin'
      ? appoint(db, operation.name, operation.admin)
      : issueResetLink(db, operation.name, linkBase, now)
  return Readable.from([await said])
}
