import { Prisma, type Rating } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import { type Sql, sqlIn } from '../../platform/database/sql.ts'
import { SHARE_LADDER } from './ratings.ts'

/** An account, as far as a rated duel asks about it. */
export interface Duelist {
  id: string
  bot: boolean
  banned: boolean
  diploma: string | null
  ladderMatchId: string | null
  queueOpensAt: Date | null
  ratings: Rating[]
}

/** The columns of a duelist, from "Account" joined with "Player". Pass each row through `revived`. */
export const DUELIST = Prisma.sql`
  "Player".id, bot, banned, diploma, "Account"."ladderMatchId", "queueOpensAt",
  (SELECT coalesce(json_agg(r), '[]') FROM "Rating" r WHERE r."playerId" = "Player".id) AS ratings`

/** Within JSON, a time is text. */
export const revived = <Row extends Duelist>(row: Row): Row => ({
  ...row,
  ratings: row.ratings.map((rating) => ({ ...rating, playedAt: new Date(rating.playedAt) })),
})

export const ratingIn = ({ ratings }: Pick<Duelist, 'ratings'>, discipline: string) =>
  ratings.find((rating) => rating.discipline === discipline)

/** Those of these players who are accounts, by id. */
export async function readDuelists(sql: Sql, players: readonly string[]) {
  const rows = await sql<Duelist>(Prisma.sql`
    SELECT ${DUELIST} FROM "Account" JOIN "Player" ON id = "playerId"
    WHERE "playerId" = ANY (${players}::text[])`)
  return new Map(rows.map((row) => [row.id, revived(row)]))
}

export type Duelists = Awaited<ReturnType<typeof readDuelists>>

/** Selects accounts and locks them, in the one order that everybody uses. */
export const lockingAccounts = (players: readonly string[], once = Prisma.sql`true`) => Prisma.sql`
  SELECT "playerId", banned, "ladderMatchId" FROM "Account"
  WHERE ${once} AND "playerId" = ANY (${players}::text[])
  ORDER BY "playerId" COLLATE "C" FOR NO KEY UPDATE`

/**
 * Holds these accounts' ratings, seeks and rated duels until the transaction ends, and nobody else's. A
 * transaction that makes several rated duels must lock all their players first, or it could deadlock.
 */
export async function lockDuelists(tx: Tx, players: readonly string[]) {
  // A condition that names no row is tested before any row is locked.
  await tx.$executeRaw(lockingAccounts(players, Prisma.raw(`(${SHARE_LADDER}) IS NOT NULL`)))
  // A statement of its own, to see all that was committed during the wait.
  return readDuelists(sqlIn(tx), players)
}
