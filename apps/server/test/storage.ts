import { createHash, randomUUID } from 'node:crypto'
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { PGlite } from '@electric-sql/pglite'
import pg from 'pg'
import { onTestFinished } from 'vitest'
import { withDatabase } from '../src/commands/database.ts'
import { clusterIn, POSTGRES_MAJOR } from '../src/platform/database/data-folder.ts'
import { readMigrations } from '../src/platform/database/migrations.ts'
import { readSettings } from '../src/platform/runtime/settings.ts'

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wandplay-'))
  return { folder, remove: () => rmSync(folder, { recursive: true, force: true }) }
}

export async function freshDatabase(postgresUrl) {
  const name = `wandplay_${randomUUID().replaceAll('-', '')}`
  const admin = new pg.Client(postgresUrl)
  await admin.connect()
  await admin.query(`CREATE DATABASE ${name}`)
  await admin.end()
  return new URL(name, postgresUrl).href
}

const WASM = join(createRequire(import.meta.url).resolve('@electric-sql/pglite'), '../pglite.wasm')

/** While one thread holds a module, V8 hands its machine code to any other that compiles the same. */
globalThis.compiledPglite = new WebAssembly.Module(readFileSync(WASM))

const CACHE = fileURLToPath(new URL('../node_modules/.cache', import.meta.url))

/** Making an embedded database takes seconds, so tests copy one that is made once. */
async function cached(name, make) {
  const cluster = join(CACHE, name)
  if (existsSync(cluster)) return cluster
  mkdirSync(CACHE, { recursive: true })
  const draft = mkdtempSync(`${cluster}-`)
  await make(draft)
  try {
    renameSync(clusterIn(draft), cluster)
  } catch (error) {
    // Another worker may have made it meanwhile.
    if (!existsSync(cluster)) throw error
  }
  rmSync(draft, { recursive: true })
  return cluster
}

const emptyCluster = () =>
  cached(`pglite-${POSTGRES_MAJOR}`, async (folder) =>
    (await PGlite.create(clusterIn(folder))).close(),
  )

const SCHEMA = createHash('sha256').update(JSON.stringify(readMigrations())).digest('hex')

const migratedCluster = () =>
  cached(`pglite-${POSTGRES_MAJOR}-${SCHEMA.slice(0, 12)}`, async (folder) => {
    cpSync(await emptyCluster(), clusterIn(folder), { recursive: true })
    const settings = readSettings({ WANDPLAY_DATA: folder, WANDPLAY_LOG: 'silent' })
    await withDatabase(settings, { update: true }, async () => {})
  })

/**
 * Settings for an empty database: embedded, or on PostgreSQL under `npm run test:postgres`.
 * With `migrated`, an embedded one has its tables already, which halves a server's start.
 */
export async function freshStorage({ migrated = false } = {}) {
  const { folder, remove } = scratchFolder()
  const postgres = process.env.WANDPLAY_TEST_POSTGRES
  const DATABASE_URL = postgres ? await freshDatabase(postgres) : ''
  const template = migrated ? migratedCluster : emptyCluster
  if (!postgres) cpSync(await template(), clusterIn(folder), { recursive: true })
  return { env: { WANDPLAY_DATA: folder, DATABASE_URL }, remove }
}

/** As `freshStorage`, and removed when the test ends. */
export async function storageForTest(options = {}) {
  const { env, remove } = await freshStorage(options)
  onTestFinished(remove)
  return env
}
