import { type History, type HistoryQuery, type PastDuel, resultSchema } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { findAccount } from '../../core/players/names.ts'
import { Prisma } from '../../generated/prisma/client.ts'
import type { Db } from '../../platform/database/database.ts'
import { pageOf } from '../../platform/database/paging.ts'

const HISTORY_PAGE_SIZE = 20

const { sql } = Prisma

// In this SQL `own` is the player's seat, and `m` its match.

interface Scope {
  where: Prisma.Sql
  endedAt: Prisma.Sql
}

/** What anyone may see of a player's past. */
export const listedDuels = (playerId: string): Scope => ({
  where: sql`own."playerId" = ${playerId} AND own."shownAt" IS NOT NULL`,
  endedAt: sql`own."shownAt"`,
})

/** What only they may, which has the unlisted ones too. A game master's table lists its own. */
export const ownDuels = (playerId: string): Scope => ({
  where: sql`own."playerId" = ${playerId} AND m.status = 'over' AND m."endedBy" <> 'abort'
    AND NOT EXISTS (
      SELECT FROM "Table" WHERE id = m."tableId" AND "refereeId" = ${playerId} AND "deletedAt" IS NULL
    )`,
  endedAt: sql`m."endedAt"`,
})

/** One person can hold many seats of an encounter. */
const FIRST_SEAT_HELD = sql`NOT EXISTS (
  SELECT FROM "Seat" WHERE "matchId" = m.id AND "playerId" = own."playerId" AND seat < own.seat
)`

const someFoe = (is: Prisma.Sql) => sql`EXISTS (
  SELECT FROM "Seat" foe JOIN "Player" p ON p.id = foe."playerId"
  WHERE foe."matchId" = m.id AND foe.side <> own.side AND (${is})
)`

const RESULTS = {
  win: sql`m.winner = own.side`,
  defeat: sql`m.winner <> own.side`,
  draw: sql`m.winner IS NULL`,
}

const CASUAL = sql`m."ratedLeft" IS NULL AND m.origin NOT IN ('tournament', 'table')`
const KINDS = {
  rated: sql`m."ratedLeft" IS NOT NULL`,
  friendly: sql`${CASUAL} AND NOT ${someFoe(sql`p.kind = 'builtin'`)}`,
  practice: sql`${CASUAL} AND ${someFoe(sql`p.kind = 'builtin'`)}`,
  tournament: sql`m.origin = 'tournament'`,
  table: sql`m.origin = 'table'`,
}

async function against(db: Db, name: string) {
  const account = await findAccount(db, name)
  const fits = (column: Prisma.Sql) =>
    account
      ? sql`lower(${column}) = lower(${name})`
      : sql`strpos(lower(${column}), lower(${name})) > 0`
  const named = sql`${fits(sql`p.name`)} OR ${fits(sql`foe."characterName"`)}`
  return someFoe(sql`p.id = ${account?.playerId ?? ''} OR ${named}`)
}

async function seatsOn(db: Db, scope: Scope, { page, opponent, result, kind }: HistoryQuery) {
  const conditions = [scope.where, FIRST_SEAT_HELD]
  if (result) conditions.push(RESULTS[result])
  if (kind) conditions.push(KINDS[kind])
  if (opponent) conditions.push(await against(db, opponent))
  return pageOf(
    page,
    HISTORY_PAGE_SIZE,
    ({ skip, take }) => db.$queryRaw<{ matchId: string; seat: number }[]>`
      SELECT own."matchId", own.seat FROM "Seat" own JOIN "Match" m ON m.id = own."matchId"
      WHERE ${Prisma.join(conditions, ' AND ')}
      ORDER BY ${scope.endedAt} DESC, own."matchId" DESC LIMIT ${take} OFFSET ${skip}`,
  )
}

/** The duels in this scope that pass the filters, the latest first. */
export async function readHistory(
  { db, store }: Needs<'db' | 'store'>,
  scope: Scope,
  query: HistoryQuery,
): Promise<History> {
  const { rows, more } = await seatsOn(db, scope, query)
  const seatIn = new Map(rows.map(({ matchId, seat }) => [matchId, seat]))
  const described = await store.describe([...seatIn.keys()])
  const duels = described.map(({ row: match, details: { seats, stakes } }): PastDuel => {
    const seat = seatIn.get(match.id) ?? 0
    const change = stakes.rated ? stakes.changes.find((each) => each.seat === seat) : undefined
    return {
      id: match.id,
      discipline: match.discipline,
      endedAt: match.endedAt?.toISOString() ?? '',
      seat,
      seats,
      rounds: match.roundsPlayed ?? 0,
      result: resultSchema.parse({ winner: match.winner, by: match.endedBy }),
      change: change ? change.after - change.before : null,
      voided: !stakes.rated && stakes.because === 'voided',
    }
  })
  return { duels, more }
}
