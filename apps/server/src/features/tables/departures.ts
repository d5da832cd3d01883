import type { Player, TableAct } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { invalid } from '../../platform/runtime/refusal.ts'
import { barPlayer, renewLink } from './admission.ts'
import type { TableNeeds } from './locked-table.ts'
import { LockedTable } from './locked-table.ts'

/** Frees a player's characters, and leaves any seat of theirs to the game master. */
async function unseat(locked: LockedTable, playerId: string) {
  const { tx, table, encounter } = locked
  const where = { tableId: table.id, playerId }
  await tx.character.updateMany({ where, data: { playerId: null } })
  await tx.tableMember.deleteMany({ where })
  const seat = encounter?.seats.find((each) => each.playerId === playerId)?.seat
  await locked.handOver(seat)
}

export async function leave(locked: LockedTable) {
  if (locked.isReferee) throw invalid('A game master cannot leave the table, but can delete it.')
  await unseat(locked, locked.caller.id)
}

export async function dismiss(locked: LockedTable, { player, bar, renew }: TableAct<'dismiss'>) {
  if (!locked.isMember(player)) throw invalid('player: they have not joined this table')
  await unseat(locked, player)
  const { tx, table, services } = locked
  if (bar) await barPlayer(locked, player)
  if (renew) await renewLink(locked)
  await services.notices.send(tx, [player], {
    kind: 'dismissed',
    table: table.id,
    venue: table.name,
  })
}

/** Its finished encounters stay, and so a table that has any keeps its name and game master. */
export async function deleteTable(locked: LockedTable) {
  const { tx, table, services } = locked
  locked.assertBetweenEncounters()
  const { id } = table
  const where = { tableId: id }
  await tx.character.deleteMany({ where })
  await tx.tableMember.deleteMany({ where })
  await tx.tableBar.deleteMany({ where })
  await tx.tableNote.deleteMany({ where })
  await tx.chatLine.deleteMany({ where: { room: `table:${id}` } })
  await tx.table.update({
    where: { id },
    data: { prepared: [], reserve: [], deletedAt: new Date(services.time.now()) },
  })
  await tx.table.deleteMany({ where: { id, encounters: { none: {} } } })
}

/** For an account that is being deleted. A table's secrets are its game master's, so nobody inherits. */
export async function leaveEveryTable(
  services: TableNeeds & Needs<'db' | 'matches'>,
  player: Player,
) {
  const { db, matches } = services
  const own = { refereeId: player.id, deletedAt: null }
  for (const { id } of await db.match.findMany({ where: { table: own, status: 'playing' } })) {
    await matches.end(id, ({ turn }) =>
      turn ? { input: { type: 'ruling', ruling: { type: 'conclude' } } } : { repeat: true },
    )
  }
  const joined = { members: { some: { playerId: player.id } } }
  for (const { id, refereeId } of await db.table.findMany({ where: { OR: [own, joined] } })) {
    await LockedTable.hold(services, player, id, refereeId === player.id ? deleteTable : leave)
  }
}
