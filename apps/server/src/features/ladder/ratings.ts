import { duelsIn } from '@wandplay/rules'
import { Prisma, type Rating } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import { advisoryLock, insertRows, together } from '../../platform/database/sql.ts'
import { wearHighestRank } from './ornament.ts'
import { rungOf } from './rungs.ts'

const LADDER_LOCK = 0x1adde5

/** Holds the whole ladder until the transaction ends. It is for rare acts, such as a void or a ban. */
export const lockLadder = (tx: Tx) => tx.$executeRawUnsafe(advisoryLock(LADDER_LOCK))

/** Keeps those acts out until the transaction ends. Any number may do this at once. */
export const SHARE_LADDER = advisoryLock(LADDER_LOCK, { shared: true })

export type Save = [
  before: Rating | undefined,
  after: Omit<Rating, 'rung'>,
  account: { banned: boolean },
]

const COLUMNS = Object.keys(Prisma.RatingScalarFieldEnum)
const REPLACING = Prisma.raw(COLUMNS.map((name) => `"${name}" = excluded."${name}"`).join())

/**
 * The one way to write ratings, which keeps the rungs' counts true. It needs the ladder's lock, or their
 * accounts'. `beside` are other changes to make in the same statement.
 */
export async function saveRatings(tx: Tx, saves: readonly Save[], beside: Prisma.Sql[] = []) {
  const rows = saves.map(([, after, { banned }]) => ({
    ...after,
    rung: !banned && duelsIn(after) > 0 ? rungOf(after) : null,
  }))
  const step = ({ discipline, bot, rung }: Rating, players: number) => ({
    discipline,
    bot,
    rung,
    players,
  })
  const steps = [
    ...saves.flatMap(([before]) => (before ? step(before, -1) : [])),
    ...rows.map((row) => step(row, +1)),
  ]
  const rated = Prisma.sql`${insertRows('Rating', rows)}
    ON CONFLICT ("playerId", discipline) DO UPDATE SET ${REPLACING}`
  // In one order everywhere, or two results that trade rungs could deadlock.
  const counted = Prisma.sql`
    INSERT INTO "Rung" (discipline, bot, rung, players)
    SELECT discipline, bot, rung, sum(players)
    FROM json_populate_recordset(NULL::"Rung", ${JSON.stringify(steps)}::json)
    WHERE rung IS NOT NULL GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT (discipline, bot, rung) DO UPDATE SET players = "Rung".players + excluded.players`
  await tx.$executeRaw(together([...beside, rated, counted]))
  for (const [before, { playerId, highestRank }] of saves) {
    if (highestRank !== (before?.highestRank ?? 'basic')) await wearHighestRank(tx, playerId)
  }
}

export const saveRating = (tx: Tx, ...save: Save) => saveRatings(tx, [save])

/** Takes an account off every ladder, or puts it back. */
export async function setListed(tx: Tx, playerId: string, listed: boolean) {
  await lockLadder(tx)
  for (const rating of await tx.rating.findMany({ where: { playerId } })) {
    await saveRating(tx, rating, rating, { banned: !listed })
  }
}
