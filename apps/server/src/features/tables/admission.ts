import type { TableAct } from '@wandplay/protocol'
import { sentAway } from '../../core/matches/audience.ts'
import type { Tx } from '../../platform/database/database.ts'
import { newId } from '../../platform/runtime/ids.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { READ_BARS } from './jobs.ts'
import { type LockedTable, noSuchTable } from './locked-table.ts'

/** Whoever is at a table may read it. Anyone else needs its present link, and no bar. */
export async function assertAdmitted(db: Tx, tableId: string, viewerId = '', key?: string) {
  const table = await db.table.findUnique({ where: { id: tableId, deletedAt: null } })
  if (!table) throw noSuchTable()
  const where = { tableId, playerId: viewerId }
  if (table.refereeId === viewerId || (await db.tableMember.count({ where })) > 0) return
  if ((await db.tableBar.count({ where })) > 0) throw sentAway()
  if (table.linkKey !== null && table.linkKey !== key) {
    throw new Refusal('table.old_link', 'This table has a new link. Ask its game master for it.')
  }
}

export async function renewLink({ tx, table }: LockedTable) {
  await tx.table.update({ where: { id: table.id }, data: { linkKey: newId() } })
}

async function tellEncounter({ tx, encounter, services }: LockedTable) {
  if (encounter) await services.outbox.add(tx, READ_BARS, { match: encounter.id })
}

export async function barPlayer(locked: LockedTable, playerId: string) {
  const data = { tableId: locked.table.id, playerId }
  await locked.tx.tableBar.createMany({ data, skipDuplicates: true })
  await tellEncounter(locked)
}

export async function pardon(locked: LockedTable, { player }: TableAct<'pardon'>) {
  await locked.tx.tableBar.deleteMany({ where: { tableId: locked.table.id, playerId: player } })
  await tellEncounter(locked)
}
