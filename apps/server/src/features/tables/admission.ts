import type { TableAct } from '@wandplay/protocol'
import type { Tx } from '../../platform/database/database.ts'
import { newId } from '../../platform/runtime/ids.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { type LockedTable, noSuchTable } from './locked-table.ts'

/** Whoever is at a table may read it. Anyone else needs its present link, and no bar. */
export async function assertAdmitted(db: Tx, tableId: string, viewerId = '', key?: string) {
  const table = await db.table.findUnique({ where: { id: tableId, deletedAt: null } })
  if (!table) throw noSuchTable()
  const where = { tableId, playerId: viewerId }
  if (table.refereeId === viewerId || (await db.tableMember.count({ where })) > 0) return
  if ((await db.tableBar.count({ where })) > 0) {
    throw new Refusal('table.barred', 'The game master has sent you away from this table.')
  }
  if (table.linkKey !== null && table.linkKey !== key) {
    throw new Refusal('table.old_link', 'This table has a new link. Ask its game master for it.')
  }
}

export async function renewLink({ tx, table }: LockedTable) {
  await tx.table.update({ where: { id: table.id }, data: { linkKey: newId() } })
}

export async function pardon({ tx, table }: LockedTable, { player }: TableAct<'pardon'>) {
  await tx.tableBar.deleteMany({ where: { tableId: table.id, playerId: player } })
}
