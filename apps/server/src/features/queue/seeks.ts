import { Prisma } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import type { Sql } from '../../platform/database/sql.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { DUELIST, type Duelist, lockingAccounts, revived } from '../ladder/duelists.ts'

// A seek changes only under its account's lock, so the queue has none of its own.

/** A seek that no server has renewed for this long has lost its player. */
const LEASE_MS = 3000

export interface Wish {
  id: string
  playerId: string
  discipline: string
  since: Date
}

/** The seeks that could be taken up now. */
export const standingSeeks = (now: number) => ({
  renewedAt: { gte: new Date(now - LEASE_MS) },
  account: { ladderMatchId: null },
})

export interface Seeker extends Duelist {
  /** Null for one of this server's who has left, or is in a duel. */
  seek: string | null
  discipline: string
  since: Date
  blocked: string[]
}

/**
 * Drops the seeks that were given up or have lapsed, and renews this server's. Gives those who seek on
 * any server, and those of this one who are in a rated duel by now.
 */
export async function renewSeeks(sql: Sql, wishes: Wish[], gone: string[], now: number) {
  const ours = [...gone, ...wishes.map(({ playerId }) => playerId)]
  const lapsing = new Date(now - LEASE_MS)
  const rows = await sql<Seeker & { engaged: string | null }>(Prisma.sql`
    WITH ours AS (${lockingAccounts(ours)}),
    wished AS (
      SELECT "playerId", id, discipline, since
      FROM json_populate_recordset(NULL::"Seek", ${JSON.stringify(wishes)}::json)
      JOIN ours USING ("playerId") WHERE NOT banned AND "ladderMatchId" IS NULL
    ), renewed AS (
      INSERT INTO "Seek" ("playerId", id, discipline, since, "renewedAt")
      SELECT *, ${new Date(now)}::timestamptz FROM wished
      ON CONFLICT ("playerId") DO UPDATE SET (id, discipline, since, "renewedAt")
        = (excluded.id, excluded.discipline, excluded.since, excluded."renewedAt")
    ), dropped AS (
      DELETE FROM "Seek" WHERE "playerId" = ANY (
        ARRAY(SELECT "playerId" FROM ours EXCEPT SELECT "playerId" FROM wished) || ARRAY(
          SELECT "playerId" FROM "Seek"
          WHERE "renewedAt" < ${lapsing} AND "playerId" <> ALL (${ours}::text[])
          FOR UPDATE SKIP LOCKED
        )
      )
    ), seeks AS (
      SELECT *, NULL AS engaged FROM wished
      UNION ALL SELECT "playerId", id, discipline, since, NULL FROM "Seek"
        WHERE "renewedAt" >= ${lapsing} AND "playerId" <> ALL (${ours}::text[])
      UNION ALL SELECT "playerId", NULL, NULL, NULL, "ladderMatchId" FROM ours
        WHERE NOT banned AND "ladderMatchId" IS NOT NULL
    )
    SELECT ${DUELIST}, seeks.id AS seek, discipline, since, engaged,
      ARRAY(SELECT "blockedId" FROM "Block" WHERE "blockerId" = "Player".id) AS blocked
    FROM seeks JOIN "Account" USING ("playerId") JOIN "Player" ON "Player".id = "playerId"`)
  return {
    seekers: rows.filter(({ seek, ladderMatchId }) => seek && !ladderMatchId).map(revived),
    engaged: new Map(rows.flatMap(({ id, engaged }) => (engaged ? [[id, engaged]] : []))),
  }
}

export const noLongerSeeking = () => new Refusal('queue.gone', 'They are no longer seeking.')

/** Takes locked accounts out of the queue, and refuses unless all of these seeks still stood. */
export async function claimSeeks(tx: Tx, players: readonly string[], seeks: readonly unknown[]) {
  const rows = await tx.$queryRaw<{ id: string }[]>`
    DELETE FROM "Seek" WHERE "playerId" = ANY (${players}::text[]) RETURNING id`
  const stood = new Set<unknown>(rows.map(({ id }) => id))
  if (!seeks.every((seek) => stood.has(seek))) throw noLongerSeeking()
}
