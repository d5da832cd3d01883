import { RANKS } from '@wandplay/rules'
import { wear } from '../../core/players/ornaments.ts'
import type { Tx } from '../../platform/database/database.ts'

/** An account wears the highest rank that it has held, by a diploma or in any discipline. */
export async function wearHighestRank(tx: Tx, playerId: string) {
  const account = await tx.account.findUnique({
    where: { playerId },
    select: { diploma: true, ratings: { select: { highestRank: true } } },
  })
  const held = [account?.diploma, ...(account?.ratings ?? []).map(({ highestRank }) => highestRank)]
  const highest = RANKS.slice(1).findLast((rank) => held.includes(rank))
  await wear(tx, playerId, RANKS, highest ?? null)
}
