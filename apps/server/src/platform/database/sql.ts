import pg, { type Pool } from 'pg'
import { Prisma } from '../../generated/prisma/client.ts'

/** Runs one statement, written with `Prisma.sql`, and gives its rows. */
export type Sql = <Row extends object>(statement: Prisma.Sql) => Promise<Row[]>

/** For the few statements that every duel runs, where Prisma would cost more than the work. */
export const directSql =
  (pool: Pool): Sql =>
  async ({ text, values }) =>
    (await pool.query(text, values)).rows

export const sqlIn =
  (tx: Prisma.TransactionClient): Sql =>
  (statement) =>
    tx.$queryRaw(statement)

/** Makes several changes in one statement. None of them sees what the others do. */
export function together(changes: readonly Prisma.Sql[]) {
  const named = changes.map(
    (change, place) => Prisma.sql`${Prisma.raw(`change${place}`)} AS (${change})`,
  )
  return Prisma.sql`WITH ${Prisma.join(named)} SELECT`
}

/** Takes a lock until the transaction ends. Each schema has its own, and `public` has the bare key. */
export const advisoryLock = (key: number, { shared = false } = {}) =>
  `SELECT pg_advisory_xact_lock${shared ? '_shared' : ''}(${key} # hashtext(current_setting('search_path')) # hashtext('public'))`

/**
 * An INSERT of whatever fields the rows have. They travel as JSON, so a JSON column's value is given
 * as its text, which may hold any character.
 */
export function insertRows(table: string, rows: readonly object[], jsonColumns: string[] = []) {
  const fields = [...new Set(rows.flatMap(Object.keys))]
  const columns = fields.map(pg.escapeIdentifier)
  const values = columns.map((column, index) =>
    jsonColumns.includes(fields[index] ?? '') ? `(${column} #>> '{}')::json` : column,
  )
  const into = Prisma.raw(pg.escapeIdentifier(table))
  return Prisma.sql`INSERT INTO ${into} (${Prisma.raw(columns.join())})
    SELECT ${Prisma.raw(values.join())}
    FROM json_populate_recordset(NULL::${into}, ${JSON.stringify(rows)}::json)`
}
