import type { Player } from '@wandplay/protocol'
import type { Tx } from '../../platform/database/database.ts'
import { ON_THE_LIST } from './stored.ts'

const entered = (playerId: string) => ({ entrants: { some: { playerId, ...ON_THE_LIST } } })
const UNFINISHED = { status: { in: ['open' as const, 'running' as const] } }

export const tournamentsOf = (db: Tx, playerId: string, which = {}) =>
  db.tournament.findMany({
    where: { ...entered(playerId), ...which },
    select: { id: true, name: true, admitsBots: true },
    orderBy: { createdAt: 'desc' },
  })

export const unfinishedOf = (db: Tx, playerId: string) => tournamentsOf(db, playerId, UNFINISHED)

/** Locks the guest's, so that none pairs them or admits the account meanwhile. */
export async function tournamentObstacles(tx: Tx, guest: Player, account: Player) {
  const ids = (await unfinishedOf(tx, guest.id)).map(({ id }) => id)
  if (ids.length === 0) return []
  await tx.$executeRaw`
    SELECT FROM "Tournament" WHERE id = ANY (${ids}::text[]) ORDER BY id FOR NO KEY UPDATE`
  const others = await tx.entrant.findMany({
    where: { playerId: account.id, tournamentId: { in: ids } },
  })
  return (await unfinishedOf(tx, guest.id)).flatMap(({ id, name, admitsBots }) => {
    if (others.some(({ tournamentId }) => tournamentId === id)) {
      return `Both have entered the tournament “${name}”, which is not over.`
    }
    return account.bot && !admitsBots ? `The tournament “${name}” does not admit bots.` : []
  })
}

/** Where both played, each keeps their place in the draw, and only a trophy moves. */
export async function handOverEntries(tx: Tx, guestId: string, playerId: string) {
  const theirs = { playerId: guestId }
  await tx.entrant.updateMany({
    where: { ...theirs, tournament: { entrants: { none: { playerId } } } },
    data: { playerId },
  })
  await tx.entrant.deleteMany({ where: { ...theirs, seed: null } })
  await tx.tournament.updateMany({ where: { winnerId: guestId }, data: { winnerId: playerId } })
}
