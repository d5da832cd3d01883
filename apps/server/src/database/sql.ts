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
