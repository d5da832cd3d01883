import type { Belongings, Player } from '@wandplay/protocol'
import { matchPath } from '@wandplay/protocol'
import { disciplineById } from '@wandplay/rules'
import { type Match, withHeirs } from '@wandplay/rules/match'
import type { Db, Tx } from '../../platform/database/database.ts'
import type { MatchDetails } from './details.ts'
import { seatedIn } from './origin.ts'
import type { MatchStore } from './store.ts'

/**
 * The one place where an id in a log is matched to today's player, so that a match in memory names
 * only those. The rows name them already, so nothing is asked unless the two disagree.
 */
export async function inherited(store: MatchStore, match: Match, { seats, table }: MatchDetails) {
  const logged = [...match.players, match.charter.referee?.player]
  const today = [...seats.map(({ player }) => player?.id), table?.referee.id]
  const gone = logged.flatMap((id, place) => (id && id !== today[place] ? id : []))
  return gone.length > 0 ? withHeirs(match, await store.heirsOf(gone)) : match
}

const UNFINISHED = { status: { not: 'over' } } as const

export async function duelsHeld(db: Db, playerId: string): Promise<Partial<Belongings>> {
  const fought = { status: 'over', endedBy: { not: 'abort' } } as const
  return {
    unfinishedDuels: await db.match.count({ where: { ...UNFINISHED, ...seatedIn(playerId) } }),
    finishedDuels: await db.match.count({ where: { ...fought, ...seatedIn(playerId) } }),
  }
}

export async function sharedDuels(tx: Tx, guest: Player, account: Player) {
  const partyTo = ({ id }: Player) => ({ OR: [seatedIn(id), { invitedId: id }] })
  const shared = await tx.match.findMany({
    where: { ...UNFINISHED, AND: [partyTo(guest), partyTo(account)] },
    select: { id: true, discipline: true },
  })
  return shared.map(
    ({ id, discipline }) =>
      `Both are in an unfinished duel (${disciplineById(discipline).title}, ${matchPath(id)}). End it first.`,
  )
}

/** In a duel between the two, the guest keeps their seat: nobody has ever dueled themselves. */
export async function handOverSeats(tx: Tx, guestId: string, accountId: string) {
  await tx.seat.updateMany({
    where: { playerId: guestId, match: { NOT: seatedIn(accountId) } },
    data: { playerId: accountId },
  })
  await tx.match.updateMany({ where: { invitedId: guestId }, data: { invitedId: accountId } })
  // Waiting for a move's commit could deadlock, and the merge's second pass comes back for it.
  await tx.$executeRaw`
    UPDATE "SlowTurn" SET awaited = array_replace(awaited, ${guestId}::text, ${accountId}::text)
    WHERE "matchId" IN (
      SELECT "matchId" FROM "SlowTurn" WHERE ${guestId}::text = ANY (awaited) FOR UPDATE SKIP LOCKED
    )`
}
