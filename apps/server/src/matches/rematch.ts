import type { Player } from '@wandplay/protocol'
import { disciplineById } from '@wandplay/rules'
import { blocked, feudsAmong } from '../conduct/blocks.ts'
import type { Tx } from '../database/database.ts'
import { assertFreeToPair, createLadderMatch } from '../queue/ladder-match.ts'
import { Refusal } from '../refusal.ts'
import type { Services } from '../services.ts'
import { isBuiltIn } from './built-ins.ts'
import { createMatch } from './create.ts'
import { noSuchMatch } from './store.ts'

/** Later, whoever offered may have left, and would be blamed for a duel that they never saw. */
const RATED_REMATCH_MS = 5 * 60_000

/** An offer outlives the account that made it. */
async function assertNoneHasLeft(tx: Tx, players: string[]) {
  const gone = await tx.player.count({
    where: { id: { in: players }, OR: [{ kind: 'deleted' }, { account: { banned: true } }] },
  })
  if (gone > 0)
    throw new Refusal(409, 'match.over', 'An opponent has left, so there is no rematch.')
}

/** Notes that a player wants a rematch, and starts it on the same terms once all do. */
export async function offerRematch(services: Services, id: string, { id: playerId }: Player) {
  const { db, hall } = services
  const rematchId = await db.$transaction(async (tx) => {
    // Two offers at once must make one rematch, not none and not two. Locking a match still under
    // way would hold up the batch that ends it.
    const over = await tx.$executeRaw`
      SELECT FROM "Match" WHERE id = ${id} AND status = 'over' FOR NO KEY UPDATE`
    const match = await tx.match.findUnique({
      where: { id },
      omit: { chronicle: true },
      include: { seats: { orderBy: { seat: 'asc' } }, fixture: true },
    })
    if (!match) throw noSuchMatch()
    const players = match.seats.flatMap((seat) => seat.playerId ?? [])
    if (!players.includes(playerId)) {
      throw new Refusal(403, 'match.not_seated', 'Only its duelists can ask for a rematch.')
    }
    if (!over || players.length < match.seats.length) {
      throw new Refusal(409, 'match.not_over', 'Only a duel fought to its end has a rematch.')
    }
    if (match.tableId)
      throw new Refusal(409, 'table.refused', 'The game master begins the next encounter.')
    if (match.fixture) {
      throw new Refusal(409, 'tournament.refused', 'The tournament begins the next duel.')
    }
    if (match.rematchId) return null
    if ((await feudsAmong(tx, players)).any) throw blocked('A rematch is not on offer.')

    let ofBots = false
    if (match.ladder) {
      if (services.time.now() - Number(match.endedAt) > RATED_REMATCH_MS) {
        throw new Refusal(409, 'queue.too_late', 'It is too late for a rated rematch. Seek again.')
      }
      ofBots = await assertFreeToPair(tx, services, players)
    } else await assertNoneHasLeft(tx, players)
    await tx.seat.updateMany({ where: { matchId: id, playerId }, data: { wantsRematch: true } })
    const agreed = match.seats.every(
      (seat) => seat.wantsRematch || seat.playerId === playerId || isBuiltIn(seat.playerId),
    )
    if (!agreed) return null
    // It is a new duel, so the newest rules read the old terms.
    const discipline = disciplineById(match.discipline)
    const setup = discipline.setup.parse(match.setup)
    const terms = { ...match, discipline, setup, referee: undefined }
    const rematchId = match.ladder
      ? await createLadderMatch(tx, services, match.discipline, players, ofBots)
      : await createMatch(tx, services, { terms, players })
    await tx.match.updateMany({ where: { id }, data: { rematchId } })
    return rematchId
  })
  // Whoever offered first may have left the page since.
  if (rematchId) await hall.begin(rematchId, playerId)
  await hall.rebill(id)
}
