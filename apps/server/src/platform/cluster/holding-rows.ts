import { Prisma } from '../../generated/prisma/client.ts'
import type { Sql } from '../database/sql.ts'

export interface HoldingRow {
  subject: string
  node: string
  watchers: number
}

/** Writes down what a node holds, and strikes out what it has let go. */
export const recordHoldings = (sql: Sql, node: string, held: HoldingRow[], dropped: string[]) =>
  sql(Prisma.sql`
    WITH struck AS (
      DELETE FROM "Holding" WHERE subject = ANY (${dropped}::text[]) AND node = ${node}
    )
    INSERT INTO "Holding"
    SELECT * FROM json_populate_recordset(NULL::"Holding", ${JSON.stringify(held)}::json)
    ON CONFLICT (subject, node) DO UPDATE SET watchers = excluded.watchers
    WHERE "Holding".watchers <> excluded.watchers`)

/** The rows that these nodes have for each of these subjects. */
export async function findHoldings(sql: Sql, nodes: string[], subjects: readonly string[]) {
  const found = new Map<string, HoldingRow[]>()
  if (nodes.length === 0 || subjects.length === 0) return found
  const rows = await sql<HoldingRow>(Prisma.sql`
    SELECT * FROM "Holding"
    WHERE subject = ANY (${subjects}::text[]) AND node = ANY (${nodes}::text[])`)
  for (const row of rows) found.set(row.subject, [...(found.get(row.subject) ?? []), row])
  return found
}
