import fs from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest'
import { ManualTime } from '../../../test/manual-time.ts'
import { scratchFolder } from '../../../test/storage.ts'
import { Chores } from '../runtime/chores.ts'
import { createLog } from '../runtime/log.ts'
import { readSettings } from '../runtime/settings.ts'
import { POSTGRES_MAJOR } from './data-folder.ts'
import { openDatabase } from './database.ts'
import { CHECKPOINT_MS, RESTART_MS, VACUUM_MS } from './embedded.ts'
import { openDurablePglite } from './pglite.ts'

const { folder, remove } = scratchFolder()
afterAll(remove)

test('every commit is flushed to the disk', async () => {
  const pglite = await openDurablePglite(join(folder, 'pglite'))
  await pglite.exec('CREATE TABLE notes (n int UNIQUE DEFERRABLE INITIALLY DEFERRED)')
  const flush = vi.spyOn(fs, 'fsyncSync')
  for (let n = 0; n < 5; n++) {
    flush.mockClear()
    await pglite.query('INSERT INTO notes VALUES ($1)', [n])
    expect(flush).toHaveBeenCalled()
  }
  flush.mockRestore()
  await pglite.close()
})

test('what the recovery from a crash rewrites is flushed', async () => {
  const crashed = join(folder, 'crashed')
  const running = await openDurablePglite(join(folder, 'pglite'))
  await running.exec('CREATE TABLE redone AS SELECT 1 AS n')
  const [{ path }] = (await running.query(`SELECT pg_relation_filepath('redone') AS path`)).rows
  fs.cpSync(join(folder, 'pglite'), crashed, { recursive: true })
  await running.close()

  const flushed = new Set()
  const flush = vi.spyOn(fs, 'fsyncSync').mockImplementation((fd) => {
    flushed.add(fs.fstatSync(fd).ino)
  })
  const recovered = await openDurablePglite(crashed)
  flush.mockRestore()
  for (const file of [path, 'pg_xact/0000', 'global/pg_control']) {
    expect(flushed.has(fs.statSync(join(crashed, file)).ino), file).toBe(true)
  }
  await recovered.close()
})

// Stored folders open under one major version only. A new one needs a way across first.
test('PGlite is the PostgreSQL that data folders are written for', () => {
  expect(fs.readFileSync(join(folder, 'pglite', 'PG_VERSION'), 'utf8').trim()).toBe(POSTGRES_MAJOR)
})

describe('behind its pool', () => {
  const time = new ManualTime()
  const settings = readSettings({ WANDPLAY_DATA: folder, WANDPLAY_LOG: 'silent' })
  const log = createLog(settings)
  let close = () => {}
  afterEach(() => close())

  async function open() {
    const chores = new Chores(time, log)
    const database = await openDatabase(settings, chores, log)
    close = () => {
      close = () => {}
      return chores.stop().then(database.close)
    }
    const value = async (sql) => Object.values((await database.pool.query(sql)).rows[0])[0]
    return { ...database, value }
  }

  test('it checkpoints and vacuums', async () => {
    const { pool, value } = await open()
    const checkpoint = () => value('SELECT checkpoint_lsn FROM pg_control_checkpoint()')
    const size = () => value(`SELECT pg_relation_size('litter')::int`)
    const before = await checkpoint()
    await pool.query('CREATE TABLE litter AS SELECT generate_series(1, 5000); DELETE FROM litter')
    await time.advance(CHECKPOINT_MS)
    expect(await checkpoint()).not.toBe(before)
    expect(await size()).toBeGreaterThan(0)
    await time.advance(VACUUM_MS)
    expect(await size()).toBe(0)
  })

  test('a dropped client’s transaction is rolled back', async () => {
    const { pool, value } = await open()
    const client = await pool.connect()
    await client.query('BEGIN; INSERT INTO notes VALUES (100)')
    client.release(true)
    expect(await value('SELECT count(*)::int FROM notes WHERE n = 100')).toBe(0)
  })

  test('a failed commit is reported as one', async () => {
    const { db, value } = await open()
    const twice = db.$transaction((tx) => tx.$executeRaw`INSERT INTO notes VALUES (200), (200)`)
    await expect(twice).rejects.toThrow(/unique/i)
    expect(await value('SELECT count(*)::int FROM notes WHERE n = 200')).toBe(0)
  })

  test('after a PANIC it names a full disk, rests between starts, and comes back', async () => {
    const { pool, value } = await open()
    await pool.query('INSERT INTO notes VALUES (300)')
    const obstacle = join(folder, 'pglite/pg_logical/replorigin_checkpoint.tmp')
    fs.mkdirSync(obstacle)
    await expect(pool.query('CHECKPOINT')).rejects.toMatchObject({ severity: 'PANIC' })
    await expect(pool.query('SELECT 1')).rejects.toThrow()
    fs.rmdirSync(obstacle)

    const later = performance.now() + RESTART_MS
    const clock = vi.spyOn(performance, 'now').mockReturnValue(later)
    const disk = vi.spyOn(fs, 'statfsSync').mockReturnValue({ bavail: 0, bsize: 4096 })
    for (let tries = 0; tries < 3; tries++) {
      await expect(pool.query('SELECT 1')).rejects.toThrow(`the disk that holds ${folder} is full`)
    }
    disk.mockRestore()
    // The thread that failed may still be on its way out.
    await expect.poll(() => value('SELECT count(*)::int FROM notes WHERE n = 300')).toBe(1)
    clock.mockRestore()
  })

  test('a database newer than the program is refused', async () => {
    const { pool } = await open()
    await pool.query(`INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at)
      VALUES ('x', 'x', '9999_future', now())`)
    await close()
    await expect(open()).rejects.toThrow(/newer Wandplay \(migration 9999_future\)/)
  })
})
