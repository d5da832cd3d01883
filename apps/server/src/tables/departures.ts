import type { Player, TableAct } from '@wandplay/protocol'
import { invalid } from '../refusal.ts'
import type { Services } from '../services.ts'
import { Sitting } from './sitting.ts'

/** Frees a player's characters, and leaves any seat of theirs to the game master. */
async function unseat(sitting: Sitting, playerId: string) {
  const { tx, table, encounter } = sitting
  const where = { tableId: table.id, playerId }
  await tx.character.updateMany({ where, data: { playerId: null } })
  await tx.tableMember.deleteMany({ where })
  const seat = encounter?.seats.find((each) => each.playerId === playerId)?.seat
  await sitting.handOver(seat, null)
}

export async function leave(sitting: Sitting) {
  if (sitting.isReferee) throw invalid('A game master cannot leave the table, but can delete it.')
  await unseat(sitting, sitting.caller.id)
}

export async function dismiss(sitting: Sitting, { player }: TableAct<'dismiss'>) {
  if (!sitting.isMember(player)) throw invalid('player: they have not joined this table')
  await unseat(sitting, player)
}

/** Its finished encounters stay, and so a table that has any keeps its name and game master. */
export async function deleteTable(sitting: Sitting) {
  const { tx, table, services } = sitting
  sitting.assertBetweenEncounters()
  const { id } = table
  const where = { tableId: id }
  await tx.character.deleteMany({ where })
  await tx.tableMember.deleteMany({ where })
  await tx.tableNote.deleteMany({ where })
  await tx.table.update({ where: { id }, data: { deletedAt: new Date(services.time.now()) } })
  await tx.table.deleteMany({ where: { id, encounters: { none: {} } } })
}

/** For an account that is being deleted. A table's secrets are its game master's, so nobody inherits. */
export async function leaveEveryTable(services: Services, player: Player) {
  const { db, hall } = services
  const own = { refereeId: player.id, deletedAt: null }
  for (const { id } of await db.match.findMany({ where: { table: own, status: 'playing' } })) {
    await hall.end(id, ({ turn }) =>
      turn ? { input: { type: 'ruling', ruling: { type: 'conclude' } } } : { repeat: true },
    )
  }
  const joined = { members: { some: { playerId: player.id } } }
  for (const { id, refereeId } of await db.table.findMany({ where: { OR: [own, joined] } })) {
    await Sitting.hold(services, player, id, refereeId === player.id ? deleteTable : leave)
  }
}
