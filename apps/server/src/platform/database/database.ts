import { existsSync } from 'node:fs'
import { PrismaPg } from '@prisma/adapter-pg'
import { type Prisma, PrismaClient } from '../../generated/prisma/client.ts'
import type { Chores } from '../runtime/chores.ts'
import { CommandError } from '../runtime/command-error.ts'
import type { Log } from '../runtime/log.ts'
import { withProgress } from '../runtime/progress.ts'
import type { Settings } from '../runtime/settings.ts'
import { clusterIn } from './data-folder.ts'
import { openEmbedded } from './embedded.ts'
import { migrate } from './migrations.ts'
import { openPostgres, PATIENCE_MS } from './postgres.ts'

export type Db = PrismaClient
/** The embedded database has one connection: inside a transaction, a query on `Db` would hang. */
export type Tx = Prisma.TransactionClient

export type Database = Awaited<ReturnType<typeof openDatabase>>

/** Opens PostgreSQL or the embedded database and, unless told not to, updates its schema. */
export async function openDatabase(settings: Settings, chores: Chores, log: Log, update = true) {
  const isNew = !settings.DATABASE_URL && !existsSync(clusterIn(settings.WANDPLAY_DATA))
  const { pool, express, schema, explain, close } = settings.DATABASE_URL
    ? await openPostgres(settings.DATABASE_URL)
    : openEmbedded(settings.WANDPLAY_DATA, chores, log)
  for (const each of new Set([pool, express])) {
    each.on('error', (err) => log.warn({ err }, 'a database connection was lost'))
  }

  try {
    const opening = isNew ? 'Creating the database, this once' : 'Opening the database'
    const client = await withProgress(opening, () => pool.connect())
    try {
      if (update) await withProgress('Migrating the database', () => migrate(client))
      // A migration leaves many files to flush, which would otherwise stop the first duels.
      if (update && !settings.DATABASE_URL) await client.query('CHECKPOINT')
    } finally {
      client.release(true)
    }
  } catch (error) {
    await chores.stop()
    await close()
    throw error instanceof CommandError ? error : explain(error as Error)
  }

  const db = new PrismaClient({
    adapter: new PrismaPg(pool, { schema }),
    errorFormat: 'minimal',
    transactionOptions: { maxWait: PATIENCE_MS, timeout: PATIENCE_MS },
  })
  return { db, pool, express, schema, close: () => db.$disconnect().then(close) }
}
