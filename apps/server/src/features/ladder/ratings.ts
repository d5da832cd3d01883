import type { Rating } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import { advisoryLock } from '../../platform/database/sql.ts'
import { wearHighestRank } from './ornament.ts'

const LADDER_LOCK = 0x1adde5

/**
 * Holds the ladder until the transaction ends. Ratings, the rungs and who is in a rated duel change
 * only under this one lock, so they cannot race, and there is no order of locks to get wrong.
 */
export const lockLadder = (tx: Tx) => tx.$executeRawUnsafe(advisoryLock(LADDER_LOCK))

async function countOnRung(tx: Tx, { discipline, bot, rung }: Rating, players: number) {
  if (rung === null) return
  await tx.rung.upsert({
    where: { discipline_bot_rung: { discipline, bot, rung } },
    create: { discipline, bot, rung, players },
    update: { players: { increment: players } },
  })
}

/** The one way to write a rating, which keeps the rungs' counts true. Needs the ladder's lock. */
export async function saveRating(
  tx: Tx,
  before: Rating | undefined,
  after: Omit<Rating, 'rung'>,
  account: { banned: boolean },
) {
  const { playerId, discipline, wins, defeats, draws } = after
  const onLadder = !account.banned && wins + defeats + draws > 0
  const data = { ...after, rung: onLadder ? Math.round(after.rating) : null }
  await tx.rating.upsert({
    where: { playerId_discipline: { playerId, discipline } },
    create: data,
    update: data,
  })
  if (before) await countOnRung(tx, before, -1)
  await countOnRung(tx, data, +1)
  if (after.highestRank !== (before?.highestRank ?? 'basic')) await wearHighestRank(tx, playerId)
}

/** Takes an account off every ladder, or puts it back. */
export async function setListed(tx: Tx, playerId: string, listed: boolean) {
  await lockLadder(tx)
  for (const rating of await tx.rating.findMany({ where: { playerId } })) {
    await saveRating(tx, rating, rating, { banned: !listed })
  }
}
