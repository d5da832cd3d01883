import { existsSync } from 'node:fs'
import { PrismaPg } from '@prisma/adapter-pg'
import pg from 'pg'
import type { Chores } from '../chores.ts'
import { CommandError } from '../command-error.ts'
import { type Prisma, PrismaClient } from '../generated/prisma/client.ts'
import type { Log } from '../log.ts'
import { withProgress } from '../progress.ts'
import type { Settings } from '../settings.ts'
import { clusterIn } from './data-folder.ts'
import { openEmbedded } from './embedded.ts'
import { migrate } from './migrations.ts'

export type Db = PrismaClient
/** The embedded database has one connection: inside a transaction, a query on `Db` would hang. */
export type Tx = Prisma.TransactionClient

const PATIENCE_MS = 20_000

function openPostgres(connectionString: string) {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    // One connection gone silent would otherwise hold up every match's moves.
    query_timeout: PATIENCE_MS,
    // A node that loses power never hangs up, and would keep its locks from the others for hours.
    idle_in_transaction_session_timeout: 5000,
  })
  return { pool, close: () => pool.end() }
}

export type Database = Awaited<ReturnType<typeof openDatabase>>

/** Opens PostgreSQL or the embedded database and, unless told not to, updates its schema. */
export async function openDatabase(settings: Settings, chores: Chores, log: Log, update = true) {
  const isNew = !settings.DATABASE_URL && !existsSync(clusterIn(settings.WANDPLAY_DATA))
  const { pool, close } = settings.DATABASE_URL
    ? openPostgres(settings.DATABASE_URL)
    : openEmbedded(settings.WANDPLAY_DATA, chores, log)
  // Unheard, a lost connection would end the process. Its query fails, and the pool makes another.
  pool.on('error', (err) => log.warn({ err }, 'a database connection was lost'))
  pool.on('connect', (client) => client.on('error', () => {}))

  try {
    const opening = isNew ? 'Creating the database, this once' : 'Opening the database'
    const client = await withProgress(opening, () => pool.connect())
    try {
      if (update) await withProgress('Migrating the database', () => migrate(client))
    } finally {
      client.release(true)
    }
  } catch (error) {
    await chores.stop()
    await close()
    if (error instanceof CommandError) throw error
    const { message, code } = error as NodeJS.ErrnoException
    throw new CommandError(
      settings.DATABASE_URL
        ? `cannot open the database (${message || code}); check DATABASE_URL`
        : `cannot open the database in ${settings.WANDPLAY_DATA}; the disk may be full, or it is damaged`,
    )
  }

  const db = new PrismaClient({
    adapter: new PrismaPg(pool),
    errorFormat: 'minimal',
    transactionOptions: { maxWait: PATIENCE_MS, timeout: PATIENCE_MS },
  })
  return { db, pool, close: () => db.$disconnect().then(close) }
}
