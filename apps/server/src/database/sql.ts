import type { Pool } from 'pg'
import type { Prisma } from '../generated/prisma/client.ts'
import type { Tx } from './database.ts'

/** Runs one statement, written with `Prisma.sql`, and gives its rows. */
export type Sql = <Row extends object>(statement: Prisma.Sql) => Promise<Row[]>

/** For the few statements that every duel runs, where Prisma would cost more than the work. */
export const directSql =
  (pool: Pool): Sql =>
  async ({ text, values }) =>
    (await pool.query(text, values)).rows

export const sqlIn =
  (tx: Tx): Sql =>
  (statement) =>
    tx.$queryRaw(statement)

/** Takes a lock until the transaction ends. Each schema has its own, and `public` has the bare key. */
export const advisoryLock = (key: number) =>
  `SELECT pg_advisory_xact_lock(${key} # hashtext(current_setting('search_path')) # hashtext('public'))`
