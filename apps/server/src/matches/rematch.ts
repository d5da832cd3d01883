import type { BaseSetup } from '@wandplay/rules'
import { fromJson } from '../database/json.ts'
import { Refusal } from '../refusal.ts'
import type { Services } from '../services.ts'
import { isBot } from './bots.ts'
import { createMatch } from './create.ts'
import { noSuchMatch } from './store.ts'

/** Notes that a player wants a rematch, and starts it on the same terms once all do. */
export async function offerRematch({ db, hall, time }: Services, id: string, playerId: string) {
  const rematchId = await db.$transaction(async (tx) => {
    // Two offers at once must make one rematch, not none and not two.
    await tx.$executeRaw`SELECT FROM "Match" WHERE id = ${id} FOR UPDATE`
    const match = await tx.match.findUnique({
      where: { id },
      omit: { chronicle: true },
      include: { seats: { orderBy: { seat: 'asc' } } },
    })
    if (!match) throw noSuchMatch()
    const players = match.seats.flatMap((seat) => seat.playerId ?? [])
    if (!players.includes(playerId)) {
      throw new Refusal(403, 'match.not_seated', 'Only its duelists can ask for a rematch.')
    }
    if (match.status !== 'over' || players.length < match.seats.length) {
      throw new Refusal(409, 'match.not_over', 'Only a duel fought to its end has a rematch.')
    }
    if (match.rematchId) return null

    await tx.seat.updateMany({ where: { matchId: id, playerId }, data: { wantsRematch: true } })
    const agreed = match.seats.every(
      (seat) => seat.wantsRematch || seat.playerId === playerId || isBot(seat.playerId),
    )
    if (!agreed) return null
    const terms = { ...match, setup: fromJson<BaseSetup>(match.setup) }
    const rematchId = await createMatch(tx, terms, players, time.now())
    await tx.match.updateMany({ where: { id }, data: { rematchId } })
    return rematchId
  })
  if (rematchId) await hall.begin(rematchId)
  await hall.visit(id, (live) => live.rebill())
}
