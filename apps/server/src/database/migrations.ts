import { createHash, randomUUID } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { ClientBase } from 'pg'
import { CommandError } from '../command-error.ts'
import { MIGRATIONS } from '../installation.ts'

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
const unhurried = (text: string) => ({ text, query_timeout: 24 * 60 * 60 * 1000 })

export const readMigrations = () =>
  readdirSync(MIGRATIONS, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(join(MIGRATIONS, name, 'migration.sql'), 'utf8') }))

/** Applies what is missing, all or nothing. On failure the caller must drop the connection. */
export async function migrate(client: ClientBase) {
  await client.query('BEGIN')
  await client.query(unhurried(`SELECT pg_advisory_xact_lock(${PRISMA_LOCK})`))
  await client.query(PRISMA_TABLE)
  const { rows } = await client.query<{ name: string }>(
    'SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  )
  const migrations = readMigrations()
  const unknown = rows.find((row) => !migrations.some(({ name }) => name === row.name))
  if (unknown) {
    throw new CommandError(
      `the database was written by a newer Wandplay (migration ${unknown.name}); upgrade to open it`,
    )
  }

  for (const { name, sql } of migrations) {
    if (rows.some((row) => row.name === name)) continue
    await client.query(unhurried(sql))
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), createHash('sha256').update(sql).digest('hex'), name],
    )
  }
  await client.query('COMMIT')
}
