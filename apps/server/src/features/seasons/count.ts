import type { Needs } from '../../core/core.ts'
import type { Season } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import { insertRows } from '../../platform/database/sql.ts'
import { type Line, type Meeting, rateMeetings } from './tasks.ts'

export const ENTRIES_A_STEP = 1000

/** The lines that have changed, or with `anew` the whole table, as of the entry `countedTo`. */
export interface Count {
  lines: Line[]
  anew: boolean
  countedTo: number
}

/** The duels between people in this stretch of the ledger that ended within the season, and stand. */
const meetingsIn = (db: Tx, season: Season, after: number, last: number) =>
  db.$queryRaw<Meeting[]>`
    SELECT "playerId", "opponentId", verdict::text, at FROM "RatingChange" entry
    WHERE id > ${after} AND id <= ${last} AND seat = 0 AND discipline = ${season.discipline}
      AND at >= ${season.startsAt} AND at < ${season.endsAt}
      AND (SELECT NOT bot FROM "Player" WHERE id = entry."playerId")
      AND (SELECT NOT bool_or(voids) FROM "RatingChange" WHERE "matchId" = entry."matchId")
    ORDER BY id`

async function hasNewVoid(db: Tx, { discipline, countedTo, startsAt, endsAt }: Season) {
  const found = await db.$queryRaw<unknown[]>`
    SELECT 1 FROM "RatingChange" undoing JOIN "RatingChange" result USING ("matchId")
    WHERE undoing.id > ${countedTo} AND undoing.voids AND NOT result.voids
      AND result.discipline = ${discipline} AND result.at >= ${startsAt} AND result.at < ${endsAt}
    LIMIT 1`
  return found.length > 0
}

/** Goes on from the stored table, unless a void has taken a duel out of its middle. Stores nothing. */
export async function countSeason(
  { db, pacer, workers }: Needs<'db' | 'pacer' | 'workers'>,
  season: Season,
  countedTo: number,
): Promise<Count> {
  const asker = ['seasons', season.id] as const
  const anew = season.countedTo === 0 || (await hasNewVoid(db, season))
  const table = new Map<string, Line>()
  const keep = (lines: Line[]) => {
    for (const line of lines) table.set(line.playerId, line)
  }

  async function readStep(after: number) {
    const meetings = await meetingsIn(
      db,
      season,
      after,
      Math.min(after + ENTRIES_A_STEP, countedTo),
    )
    const players = [...new Set(meetings.flatMap((each) => [each.playerId, each.opponentId]))]
    const unread = anew ? [] : players.filter((id) => !table.has(id))
    if (unread.length > 0) {
      const where = { seasonId: season.id, playerId: { in: unread } }
      keep(await db.standing.findMany({ where, omit: { seasonId: true, trophy: true } }))
    }
    return { meetings, lines: players.flatMap((id) => table.get(id) ?? []) }
  }

  for (let after = anew ? 0 : season.countedTo; after < countedTo; after += ENTRIES_A_STEP) {
    const step = await pacer.step(asker, () => readStep(after))
    keep(await workers.compute(asker, rateMeetings, step))
  }
  return { lines: [...table.values()], anew, countedTo }
}

/** Locks the season's row. False, with nothing stored, if it has changed since it was counted. */
export async function storeCount(tx: Tx, { id, revision }: Season, count: Count) {
  const { lines, anew, countedTo } = count
  const claimed = await tx.season.updateMany({
    where: { id, revision },
    data: { countedTo, revision: { increment: 1 } },
  })
  if (claimed.count === 0) return false
  const players = anew ? [] : lines.map(({ playerId }) => playerId)
  await tx.$executeRaw`
    DELETE FROM "Standing"
    WHERE "seasonId" = ${id} AND (${anew} OR "playerId" = ANY (${players}::text[]))`
  const rows = lines.map((line) => ({ ...line, seasonId: id }))
  if (rows.length > 0) await tx.$executeRaw(insertRows('Standing', rows))
  return true
}
