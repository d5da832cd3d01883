import { Prisma } from '../../generated/prisma/client.ts'
import { inBatches } from '../../platform/database/batches.ts'
import type { Sql } from '../../platform/database/sql.ts'
import { PUBLIC_PLAYER } from '../players/sessions.ts'
import { DETAIL_COLUMNS } from './details.ts'

const COLUMNS = {
  ...DETAIL_COLUMNS,
  discipline: true,
  rulesVersion: true,
  setup: true,
  seed: true,
  referee: true,
  status: true,
  waits: true,
  endedAt: true,
  winner: true,
  roundsPlayed: true,
} satisfies Prisma.MatchSelect

export type Row = Prisma.MatchGetPayload<{ select: typeof COLUMNS }>

/** A table's own columns, without the rows that they lead to. */
const ownIn = (select: object) =>
  Object.entries(select).flatMap(([name, wanted]) => (wanted === true ? `"${name}"` : []))

const playerAt = (id: string) =>
  `(SELECT to_json(p) FROM (SELECT ${ownIn(PUBLIC_PLAYER)} FROM "Player" WHERE id = ${id}) p)`

const SELECTED = Prisma.raw(`
  ${ownIn(COLUMNS)}, ${playerAt('"invitedId"')} AS invited,
  (SELECT json_agg(s ORDER BY seat) FROM (
    SELECT *, ${playerAt('"playerId"')} AS player FROM "Seat" WHERE "matchId" = "Match".id
  ) s) AS seats`)

/** Reads a match with its seats and players, in one statement with all that are waiting. */
export const rowFinder = (sql: Sql) =>
  inBatches(async (ids: string[]) => {
    const rows = await sql<Row>(
      Prisma.sql`SELECT ${SELECTED} FROM "Match" WHERE id = ANY (${ids}::text[])`,
    )
    const byId = new Map(rows.map((row) => [row.id, row]))
    return ids.map((id) => byId.get(id))
  })
