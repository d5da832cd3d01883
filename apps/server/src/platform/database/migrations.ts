import { createHash, randomUUID } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { ClientBase } from 'pg'
import { MIGRATIONS } from '../../installation.ts'
import { CommandError } from '../runtime/command-error.ts'
import { DAY_MS } from '../runtime/time.ts'
import { advisoryLock } from './sql.ts'

/** Prisma's own lock and table, so that its tools and this runner can share a database. */
const PRISMA_LOCK = 72707369
const PRISMA_TABLE = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`

/** A migration, or the wait for another server's, may take longer than the pool allows a query. */
export const unhurried = (text: string) => ({ text, query_timeout: DAY_MS })

export const NO_IDLE_LIMIT =
  'SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL statement_timeout = 0'

export const readMigrations = () =>
  readdirSync(MIGRATIONS, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(join(MIGRATIONS, name, 'migration.sql'), 'utf8') }))

export type Migration = ReturnType<typeof readMigrations>[number]

/** The migrations of these names. A name that this program lacks is a newer one's. */
export function migrationsNamed(names: string[], writtenIn: string) {
  const migrations = readMigrations()
  const unknown = names.find((name) => !migrations.some((known) => known.name === name))
  if (unknown === undefined) return migrations.filter(({ name }) => names.includes(name))
  throw new CommandError(
    `${writtenIn} was written by a newer Wandplay (migration ${unknown}); upgrade to open it`,
  )
}

export async function appliedMigrations(client: ClientBase) {
  if (!(await hasTable(client, '_prisma_migrations'))) return []
  const { rows } = await client.query<{ name: string }>(
    'SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  )
  const names = rows.map(({ name }) => name)
  return migrationsNamed(names, 'the database')
}

export async function hasTable(client: ClientBase, name: string) {
  const { rows } = await client.query('SELECT to_regclass(quote_ident($1)) AS found', [name])
  return rows[0].found !== null
}

/** Begins a transaction that no server can start beside. On failure, drop the connection. */
export async function beginMigrating(client: ClientBase) {
  await client.query(`BEGIN; ${NO_IDLE_LIMIT}`)
  await client.query(unhurried(advisoryLock(PRISMA_LOCK)))
  // IF NOT EXISTS would need the right to make a schema even where there is one.
  const { rows } = await client.query(
    `SELECT current_setting('search_path') AS name WHERE current_schema() IS NULL`,
  )
  for (const { name } of rows) await client.query(`CREATE SCHEMA ${name}`)
  await client.query(PRISMA_TABLE)
}

export async function applyMissing(client: ClientBase, migrations: Migration[]) {
  const applied = await appliedMigrations(client)
  for (const { name, sql } of migrations) {
    if (applied.some((done) => done.name === name)) continue
    await client.query(unhurried(sql))
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), createHash('sha256').update(sql).digest('hex'), name],
    )
  }
}

/** Version 0.1.0 kept its data in `public`, whatever schema it was given. */
async function assertNothingLeftBehind(client: ClientBase) {
  const { rowCount } = await client.query(`
    SELECT FROM pg_class WHERE relname = '_prisma_migrations' AND to_regclass('"Match"') IS NULL
      AND relnamespace = to_regnamespace('public') AND has_table_privilege(oid, 'SELECT')`)
  if (!rowCount) return
  const { rows } = await client.query(`SELECT FROM public._prisma_migrations
    HAVING max(migration_name) = '0005_conduct'`)
  if (rows.length === 0) return
  throw new CommandError(
    'this schema is empty, and Wandplay 0.1.0 left its data in the schema public; ' +
      'put schema=public in DATABASE_URL to go on with it, or move it as CHANGELOG.md says',
  )
}

/** Applies what is missing, all or nothing. */
export async function migrate(client: ClientBase) {
  await beginMigrating(client)
  await assertNothingLeftBehind(client)
  await applyMissing(client, readMigrations())
  await client.query('COMMIT')
}
