import { randomUUID } from 'node:crypto'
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
import { clusterIn, POSTGRES_MAJOR } from '../src/database/data-folder.ts'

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
export const compiledPglite = new WebAssembly.Module(readFileSync(WASM))

const CACHE = fileURLToPath(new URL('../node_modules/.cache', import.meta.url))

/** Making an embedded database takes seconds, so tests copy an empty one that is made once. */
async function emptyCluster() {
  const cluster = join(CACHE, `pglite-${POSTGRES_MAJOR}`)
  if (existsSync(cluster)) return cluster
  mkdirSync(CACHE, { recursive: true })
  const draft = mkdtempSync(`${cluster}-`)
  await (await PGlite.create(draft)).close()
  if (existsSync(cluster)) rmSync(draft, { recursive: true })
  else renameSync(draft, cluster)
  return cluster
}

/** Settings for an empty database: embedded, or on PostgreSQL under `npm run test:postgres`. */
export async function freshStorage() {
  const { folder, remove } = scratchFolder()
  const postgres = process.env.WANDPLAY_TEST_POSTGRES
  const DATABASE_URL = postgres ? await freshDatabase(postgres) : ''
  if (!postgres) cpSync(await emptyCluster(), clusterIn(folder), { recursive: true })
  return { env: { WANDPLAY_DATA: folder, DATABASE_URL }, remove }
}

/** As `freshStorage`, and removed when the test ends. */
export async function storageForTest() {
  const { env, remove } = await freshStorage()
  onTestFinished(remove)
  return env
}
