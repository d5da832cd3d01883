import { CLOCKS, type Player } from '@wandplay/protocol'
import type { Match as MatchRow, RematchClosing } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import type { Notices } from '../notices/notices.ts'
import { blocked, blocksAmong } from '../players/blocks.ts'
import type { Audience } from './audience.ts'
import { isBuiltIn } from './built-ins.ts'
import type { MatchesAnd } from './live-matches.ts'
import type { Origin, OriginOf } from './origin.ts'
import { noSuchMatch } from './store.ts'

/** An offer stands for this long, or after a slow duel for the length of a round. */
export const OFFER_MS = 60 * 60_000
export const LAPSE_MS = 5000

export type RematchParts = MatchesAnd<'db' | 'outbox' | 'limits' | 'time' | 'holdings'> & {
  originOf: OriginOf
  notices: Notices
  audience: Audience
}

/**
 * Two offers at once must make one rematch, not none and not two. A match still under way is not
 * locked, which would hold up the batch that ends it.
 */
const lockIfOver = (tx: Tx, id: string) =>
  tx.$executeRaw`SELECT FROM "Match" WHERE id = ${id} AND status = 'over' FOR NO KEY UPDATE`

/** Locks and reads a match of which this player could ask a rematch. */
async function holdFinished(tx: Tx, id: string, playerId: string) {
  const over = await lockIfOver(tx, id)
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
  const offering = match.seats.flatMap((seat) => (seat.wantsRematch && seat.playerId) || [])
  return { match, players, offering }
}

async function closeOffer(notices: Notices, tx: Tx, id: string, rematchClosed: RematchClosing) {
  await notices.withdraw(tx, { kind: 'rematch', match: id })
  await tx.match.updateMany({ where: { id }, data: { rematchUntil: null, rematchClosed } })
  await tx.seat.updateMany({ where: { matchId: id }, data: { wantsRematch: false } })
}

function lapseOf(last: Pick<MatchRow, 'clock' | 'endedAt'>, origin: Origin, now: number) {
  const stands = Math.max(OFFER_MS, (CLOCKS[last.clock] ?? 0) * 1000)
  const latest = Number(last.endedAt) + (origin.rematchWithinMs ?? Number.POSITIVE_INFINITY)
  return new Date(Math.min(now + stands, latest))
}

/** Notes that a player wants a rematch, and starts it once all do. */
export async function offerRematch(
  parts: RematchParts,
  id: string,
  { id: playerId }: Player,
  onlyAccept = false,
) {
  const { outbox, matches, originOf, notices, audience, limits, time } = parts
  // To know who is looking at it.
  await parts.holdings.take(id)
  const rematchId = await outbox.transaction(async (tx) => {
    const { match, players, offering } = await holdFinished(tx, id, playerId)
    const stands = Number(match.rematchUntil) > time.now()
    if (match.rematchId || (onlyAccept && !stands)) return null
    const origin = originOf(match.origin)
    const begin = await origin.rematch(tx, match, players)
    if ((await blocksAmong(tx, players)).any) throw blocked('A rematch is not on offer.')
    if (!stands && match.rematchUntil) await closeOffer(notices, tx, id, 'lapsed')
    await tx.seat.updateMany({ where: { matchId: id, playerId }, data: { wantsRematch: true } })

    const agreed = stands ? [...offering, playerId] : [playerId]
    const unasked = players.filter((player) => !agreed.includes(player) && !isBuiltIn(player))
    if (unasked.length > 0 && stands) return null
    const rematchId = unasked.length === 0 ? await begin() : null
    const rematchUntil = rematchId ? null : lapseOf(match, origin, time.now())
    await tx.match.updateMany({
      where: { id },
      data: { rematchId, rematchUntil, rematchClosed: null },
    })
    if (rematchId) {
      // The last duel's page takes whoever is on it along.
      const away = agreed.filter((each) => each !== playerId && !audience.isLooking(id, each))
      await notices.withdraw(tx, { kind: 'rematch', match: id })
      await notices.send(tx, away, { kind: 'seated', match: rematchId })
    } else {
      // Each offer rings the others' phones.
      await limits.spend('rematches', `${id} ${playerId}`)
      await notices.send(tx, unasked, { kind: 'rematch', match: id })
    }
    return rematchId
  })
  // Whoever offered first may have left the page since.
  if (rematchId) await matches.begin(rematchId, playerId)
  await matches.refreshDetails(id)
}

/** Withdraws or declines the offer that stands. A rematch takes everyone, so it is off for all. */
export async function refuseRematch(parts: RematchParts, id: string, player: Player) {
  const { outbox, matches, notices } = parts
  await outbox.transaction(async (tx) => {
    const { match, offering } = await holdFinished(tx, id, player.id)
    if (!match.rematchUntil) return
    await closeOffer(notices, tx, id, offering.includes(player.id) ? 'withdrawn' : 'declined')
  })
  await matches.refreshDetails(id)
}

export async function lapseOffers({ db, outbox, matches, notices, time }: RematchParts) {
  const due = { rematchUntil: { lte: new Date(time.now()) } }
  const offers = await db.match.findMany({ where: due, select: { id: true }, take: 100 })
  for (const { id } of offers) {
    await outbox.transaction(async (tx) => {
      await lockIfOver(tx, id)
      if (await tx.match.count({ where: { id, ...due } }))
        await closeOffer(notices, tx, id, 'lapsed')
    })
    await matches.refreshDetails(id)
  }
}
