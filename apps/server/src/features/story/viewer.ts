import type { Table } from '@wandplay/protocol'
import type { Prisma } from '../../generated/prisma/client.ts'
import type { Db } from '../../platform/database/database.ts'
import { noSuchTable } from '../tables/locked-table.ts'

/** Someone at one table. */
export interface Viewer {
  tableId: string
  id: string
  role: Table['role']
}

export async function viewerAt(db: Db, tableId: string, id = ''): Promise<Viewer> {
  const table = await db.table.findUnique({
    where: { id: tableId, deletedAt: null },
    select: { refereeId: true, members: { where: { playerId: id } } },
  })
  if (!table) throw noSuchTable()
  const role = table.refereeId === id ? 'referee' : table.members.length > 0 ? 'player' : 'visitor'
  return { tableId, id, role }
}

/** Every entry leaves the database through this. A visitor has only what the rules tell to all. */
export function readableBy({ tableId, id, role }: Viewer): Prisma.TableNoteWhereInput {
  if (role === 'referee') return { tableId }
  if (role === 'player') return { tableId, OR: [{ secret: false }, { readerId: id }] }
  return { tableId, secret: false, authorId: null }
}
