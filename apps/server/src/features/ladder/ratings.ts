import { duelsIn } from '@wandplay/rules'
import type { Rating } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import { advisoryLock } from '../../platform/database/sql.ts'
import { wearHighestRank } from './ornament.ts'
import { rungOf } from './rungs.ts'

const LADDER_LOCK = 0x1adde5

/** Holds the whole ladder until the transaction ends. It is for rare acts, such as a void or a ban. */
export const lockLadder = (tx: Tx) => tx.$executeRawUnsafe(advisoryLock(LADDER_LOCK))

/** Keeps those acts out until the transaction ends. Any number may do this at once. */
export const shareLadder = (tx: Tx) =>
  tx.$executeRawUnsafe(advisoryLock(LADDER_LOCK, { shared: true }))

/**
 * Holds these accounts' ratings and rated duels until the transaction ends, and nobody else's. A
 * transaction that makes several rated duels must lock all their players first, or it could deadlock.
 */
export async function lockDuelists(tx: Tx, players: readonly string[]) {
  await shareLadder(tx)
  return tx.$queryRaw<
    { id: string; bot: boolean; banned: boolean; ladderMatchId: string | null }[]
  >`
    SELECT id, bot, banned, "ladderMatchId" FROM "Account" JOIN "Player" ON id = "playerId"
    WHERE id = ANY (${players}::text[]) ORDER BY id COLLATE "C" FOR NO KEY UPDATE OF "Account"`
}

type Save = [before: Rating | undefined, after: Omit<Rating, 'rung'>, account: { banned: boolean }]

/** The one way to write ratings, which keeps the rungs' counts true. Needs one of those locks. */
export async function saveRatings(tx: Tx, saves: readonly Save[]) {
  const steps: (Pick<Rating, 'discipline' | 'bot' | 'rung'> & { players: number })[] = []
  for (const [before, after, account] of saves) {
    const { playerId, discipline, bot } = after
    const onLadder = !account.banned && duelsIn(after) > 0
    const data = { ...after, rung: onLadder ? rungOf(after) : null }
    await tx.rating.upsert({
      where: { playerId_discipline: { playerId, discipline } },
      create: data,
      update: data,
    })
    if (after.highestRank !== (before?.highestRank ?? 'basic')) await wearHighestRank(tx, playerId)
    if (before) steps.push({ discipline, bot: before.bot, rung: before.rung, players: -1 })
    steps.push({ discipline, bot, rung: data.rung, players: +1 })
  }
  // In one order everywhere, or two results that trade rungs could deadlock.
  await tx.$executeRaw`
    INSERT INTO "Rung" (discipline, bot, rung, players)
    SELECT discipline, bot, rung, sum(players)
    FROM json_populate_recordset(NULL::"Rung", ${JSON.stringify(steps)}::json)
    WHERE rung IS NOT NULL GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT (discipline, bot, rung) DO UPDATE SET players = "Rung".players + excluded.players`
}

export const saveRating = (tx: Tx, ...save: Save) => saveRatings(tx, [save])

/** Takes an account off every ladder, or puts it back. */
export async function setListed(tx: Tx, playerId: string, listed: boolean) {
  await lockLadder(tx)
  for (const rating of await tx.rating.findMany({ where: { playerId } })) {
    await saveRating(tx, rating, rating, { banned: !listed })
  }
}
