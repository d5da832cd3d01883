import type { Belongings, Player } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { seatedIn } from '../../core/matches/origin.ts'
import type { Tx } from '../../platform/database/database.ts'
import { TELL_TABLE } from './jobs.ts'
import { lockTable } from './locked-table.ts'

const tablesAt = (db: Tx, playerId: string) =>
  db.table.findMany({
    where: {
      deletedAt: null,
      OR: [
        { refereeId: playerId },
        { members: { some: { playerId } } },
        // One who has just left keeps their seat until it is handed over.
        { encounters: { some: { status: 'playing', ...seatedIn(playerId) } } },
      ],
    },
    orderBy: { id: 'asc' },
  })

export async function tableBelongings(db: Tx, playerId: string): Promise<Partial<Belongings>> {
  const namesOf = (rows: { name: string }[]) => rows.map(({ name }) => name)
  const tables = await tablesAt(db, playerId)
  const characters = await db.character.findMany({ where: { playerId }, select: { name: true } })
  return {
    tablesRun: namesOf(tables.filter(({ refereeId }) => refereeId === playerId)),
    tablesJoined: namesOf(tables.filter(({ refereeId }) => refereeId !== playerId)),
    characters: namesOf(characters),
  }
}

/** Locks the guest's, so that the account cannot join one meanwhile. */
export async function sharedTables(tx: Tx, guest: Player, account: Player) {
  const theirs = await tablesAt(tx, guest.id)
  for (const { id } of theirs) await lockTable(tx, id)
  const shared = (await tablesAt(tx, account.id)).filter(({ id }) =>
    theirs.some((table) => table.id === id),
  )
  const closed = await tx.table.findMany({
    where: { members: { some: { playerId: guest.id } }, bars: { some: { playerId: account.id } } },
  })
  return [
    ...shared.map(({ name }) => `Both are at the table “${name}”. One must leave it first.`),
    ...closed.map(
      ({ name }) =>
        `The account is barred from the table “${name}”. The guest must leave it first.`,
    ),
  ]
}

export async function handOverTables(
  tx: Tx,
  { outbox }: Needs<'outbox'>,
  guestId: string,
  playerId: string,
) {
  for (const { id } of await tablesAt(tx, guestId)) await outbox.add(tx, TELL_TABLE, { table: id })
  const theirs = { playerId: guestId }
  await tx.table.updateMany({ where: { refereeId: guestId }, data: { refereeId: playerId } })
  await tx.character.updateMany({ where: theirs, data: { playerId } })
  await tx.tableMember.updateMany({
    where: { ...theirs, table: { members: { none: { playerId } } } },
    data: { playerId },
  })
  await tx.tableMember.deleteMany({ where: theirs })
  await tx.tableBar.updateMany({
    where: {
      ...theirs,
      table: {
        refereeId: { not: playerId },
        members: { none: { playerId } },
        bars: { none: { playerId } },
      },
    },
    data: { playerId },
  })
  await tx.tableBar.deleteMany({ where: theirs })
}
