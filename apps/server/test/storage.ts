import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import pg from 'pg'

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

/** Settings for an empty database: embedded, or on PostgreSQL under `npm run test:postgres`. */
export async function freshStorage() {
  const { folder, remove } = scratchFolder()
  const postgres = process.env.WANDPLAY_TEST_POSTGRES
  const DATABASE_URL = postgres ? await freshDatabase(postgres) : ''
  return { env: { WANDPLAY_DATA: folder, DATABASE_URL }, remove }
}
