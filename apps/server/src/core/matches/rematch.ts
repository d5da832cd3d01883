import type { Player } from '@wandplay/protocol'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { blocked, blocksAmong } from '../players/blocks.ts'
import { isBuiltIn } from './built-ins.ts'
import type { MatchesAnd } from './live-matches.ts'
import type { OriginOf } from './origin.ts'
import { noSuchMatch } from './store.ts'

/** Notes that a player wants a rematch, and starts it once all do. */
export async function offerRematch(
  { db, matches, originOf }: MatchesAnd<'db'> & { originOf: OriginOf },
  id: string,
  { id: playerId }: Player,
) {
  const rematchId = await db.$transaction(async (tx) => {
    // Two offers at once must make one rematch, not none and not two. Locking a match still under
    // way would hold up the batch that ends it.
    const over = await tx.$executeRaw`
      SELECT FROM "Match" WHERE id = ${id} AND status = 'over' FOR NO KEY UPDATE`
    const match = await tx.match.findUnique({
      where: { id },
      omit: { chronicle: true },
      include: { seats: { orderBy: { seat: 'asc' } } },
    })
    if (!match) throw noSuchMatch()
    const players = match.seats.flatMap((seat) => seat.playerId ?? [])
    if (!players.includes(playerId)) {
      throw new Refusal('match.not_seated', 'Only its duelists can ask for a rematch.')
    }
    if (!over || players.length < match.seats.length) {
      throw new Refusal('match.not_over', 'Only a duel fought to its end has a rematch.')
    }
    if (match.rematchId) return null
    const begin = await originOf(match.origin).rematch(tx, match, players)
    if ((await blocksAmong(tx, players)).any) throw blocked('A rematch is not on offer.')
    await tx.seat.updateMany({ where: { matchId: id, playerId }, data: { wantsRematch: true } })
    const agreed = match.seats.every(
      (seat) => seat.wantsRematch || seat.playerId === playerId || isBuiltIn(seat.playerId),
    )
    if (!agreed) return null
    const rematchId = await begin()
    await tx.match.updateMany({ where: { id }, data: { rematchId } })
    return rematchId
  })
  // Whoever offered first may have left the page since.
  if (rematchId) await matches.begin(rematchId, playerId)
  await matches.refreshDetails(id)
}
