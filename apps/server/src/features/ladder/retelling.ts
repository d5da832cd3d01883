import { afterDuel, higherRank, NEW_CAREER, type Rank, rankOf } from '@wandplay/rules'
import type { Prisma } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import type { Settings } from '../../platform/runtime/settings.ts'
import { wearHighestRank } from './ornament.ts'
import { lockLadder } from './ratings.ts'

/** A career told again from those of these results that stand, and the ranks that it passes through. */
export async function retell(
  tx: Tx,
  settings: Settings,
  results: Prisma.RatingChangeWhereInput,
  diploma: Rank | null,
) {
  const standing = await tx.ratingChange.findMany({
    where: { ...results, match: { changes: { none: { voids: true } } } },
    select: { verdict: true },
    orderBy: { id: 'asc' },
  })
  let career = NEW_CAREER
  let rank: Rank = diploma ?? 'basic'
  let highestRank = rank
  for (const { verdict } of standing) {
    career = afterDuel(career, verdict)
    rank = rankOf(career, diploma, settings.WANDPLAY_RANK_RECORD)
    highestRank = higherRank(highestRank, rank)
  }
  return { career, rank, highestRank }
}

/** The highest rank is found anew, since the last diploma may have been all that gave it. */
export async function setDiploma(
  tx: Tx,
  settings: Settings,
  playerId: string,
  diploma: Rank | null,
) {
  await lockLadder(tx)
  const include = { ratings: { select: { discipline: true } } }
  const { ratings } = await tx.account.update({ where: { playerId }, data: { diploma }, include })
  for (const { discipline } of ratings) {
    const where = { playerId, discipline }
    const { highestRank } = await retell(tx, settings, where, diploma)
    await tx.rating.updateMany({ where, data: { highestRank } })
  }
  await wearHighestRank(tx, playerId)
}
