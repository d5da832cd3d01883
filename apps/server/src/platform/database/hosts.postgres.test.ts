import { execFileSync } from 'node:child_process'
import { appendFileSync, chownSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import pg from 'pg'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { startPostgres } from '../../../../../scripts/postgres.ts'
import { callers } from '../../../test/caller.ts'
import { wandplay } from '../../../test/command.ts'
import { duelists } from '../../../test/duelists.ts'
import { ManualTime } from '../../../test/manual-time.ts'
import { relayTo } from '../../../test/relay.ts'
import { freshDatabase, storageForTest } from '../../../test/storage.ts'
import { lockLadder } from '../../features/ladder/ratings.ts'
import { startServer } from '../../server.ts'
import { readSettings } from '../runtime/settings.ts'
import { DAY_MS } from '../runtime/time.ts'
import { applyMissing, beginMigrating, readMigrations } from './migrations.ts'

const fresh = () => freshDatabase(process.env.WANDPLAY_TEST_POSTGRES)

async function start(DATABASE_URL, time = new ManualTime()) {
  const settings = readSettings({ DATABASE_URL, PORT: '0', WANDPLAY_LOG: 'silent' })
  const server = await startServer(settings, time)
  const people = callers(() => server.url)
  let closed
  const close = () => {
    people.closeAll()
    closed ??= server.close()
    return closed
  }
  onTestFinished(close)
  return { ...server, ...people, close }
}

async function connect(url) {
  const client = new pg.Client(url)
  await client.connect()
  onTestFinished(() => client.end())
  const value = async (sql) => Object.values((await client.query(sql)).rows[0])[0]
  return Object.assign(client, { value })
}

test.each(['', '?options=-c%20timezone%3DAsia/Kolkata%20-c%20datestyle%3DGerman'])(
  'times are right whatever the zone: %s',
  async (options) => {
    const url = (await fresh()) + options
    expect(await (await connect(url)).value('SHOW TimeZone')).not.toBe('UTC')
    const server = await start(url)
    const { ash } = await server.duel({ clock: 'days1' })
    expect(JSON.stringify(await ash.get('/api/turns'))).toContain(server.time.now() + DAY_MS)
    const { account, streak } = duelists(server)
    expect(await streak(2, await account(), await account())).toHaveLength(2)
  },
)

describe('a stall', () => {
  test('ends in PostgreSQL too, and stores no half of a result', async () => {
    const url = await fresh()
    const server = await start(`${url}?query_timeout=1000`)
    const { account, pair, begin } = duelists(server)
    const [ash, birch] = [await account(), await account()]
    const id = await begin(await pair(ash, birch), ash, birch)
    const admin = await connect(url)
    await admin.query('BEGIN; LOCK "RatingChange"')
    expect((await ash.resign(id)).error.code).toBe('server.unavailable')
    expect(
      await admin.value(
        'SELECT count(*)::int FROM pg_locks WHERE NOT granted AND relation = \'"RatingChange"\'::regclass',
      ),
    ).toBe(0)
    await admin.query('COMMIT')
    expect(await ash.resign(id)).toEqual({ ok: true })
    expect(await admin.value('SELECT count(*)::int FROM "RatingChange"')).toBe(2)
  })

  test('at the end of a rated duel gives up in time to earn a fresh clock', async () => {
    const url = await fresh()
    const server = await start(url)
    const { account, pair, begin } = duelists(server)
    const [ash, birch] = [await account(), await account()]
    const id = await begin(await pair(ash, birch), ash, birch)
    const logged = vi.spyOn(server.log, 'error')
    await (await connect(url)).query('BEGIN; LOCK "RatingChange"')
    await ash.resign(id)
    expect(logged.mock.calls[0][0].err.message).toMatch(/lock timeout/)
  })

  test('of the ratings holds up no other duel, however many pages wait', async () => {
    const url = await fresh()
    const server = await start(url)
    const { play } = await server.duel()
    const admin = await connect(url)
    await admin.query('BEGIN; LOCK "RatingChange"')
    const { id } = await server.duel()
    expect((await (await start(url)).caller().view(id)).round).toBe(1)
    const pages = Array.from({ length: 12 }, () => server.pool.query('TABLE "RatingChange"'))
    expect(await play(1, 'flick', 'parry')).toEqual([{ ok: true }, { ok: true }])
    await admin.query('COMMIT')
    await Promise.all(pages)
  })

  test('leaves no connection in the pool that is in a transaction, or busy', async () => {
    const { pool } = await start(await fresh())
    for (const leave of [
      (client) => client.query('BEGIN'),
      (client) => client.query('BEGIN; SELECT 1 / 0').catch(() => {}),
      (client) => client.query({ text: 'SELECT pg_sleep(1)', query_timeout: 1 }).catch(() => {}),
    ]) {
      const left = await pool.connect()
      await leave(left)
      left.release()
      const next = await pool.connect()
      next.release()
      expect(next === left).toBe(false)
    }
  })

  test('that outlasts a transaction commits none of its later statements', async () => {
    const url = await fresh()
    const { db } = await start(url)
    const admin = await connect(url)
    await db.player.create({ data: { id: 'ash', name: 'Ash', kind: 'guest' } })
    await admin.query('BEGIN; LOCK "Player"')
    const data = { name: 'Birch', sessions: { create: { tokenHash: 'stray' } } }
    let stall
    function update(tx) {
      // The transaction's time counts from here, however long it took to begin.
      stall = sleep(400).then(() => admin.query('COMMIT'))
      return tx.player.update({ where: { id: 'ash' }, data })
    }
    await expect(db.$transaction(update, { timeout: 200 })).rejects.toThrow()
    await stall
    expect(await db.session.count()).toBe(0)
  })

  test('is reported by /healthz long before a query would give up', async () => {
    const relay = await relayTo(await fresh())
    const { url } = await start(relay.url)
    expect((await fetch(`${url}/healthz`)).status).toBe(200)
    // A query that gives up closes its connection.
    const open = relay.links.filter(({ near }) => !near.destroyed)
    relay.frozen = true
    const { status } = await fetch(`${url}/healthz`)
    const givenUp = open.filter(({ near }) => near.destroyed).length
    relay.frozen = false
    for (const { near } of relay.links.filter(({ listens }) => !listens)) near.destroy()
    expect([status, givenUp]).toEqual([503, 0])
  })

  test('of the listening connection is noticed within a minute', async () => {
    const url = await fresh()
    const relay = await relayTo(url)
    const deaf = await start(`${relay.url}?query_timeout=1000`)
    const other = await start(url)
    const listeners = () => relay.links.filter(({ listens }) => listens)
    await expect.poll(listeners).toHaveLength(1)
    listeners()[0].silent = true
    await deaf.time.advance(30_000)
    const heard = []
    deaf.io.on('hello', () => heard.push('hello'))
    await expect.poll(() => other.io.serverSideEmit('hello') && heard).not.toEqual([])
  })
})

describe('schemas', () => {
  test('two servers in one database share no data, news or lock', async () => {
    const url = await fresh()
    const [usual, apart] = [await start(url), await start(`${url}?schema=Club%20duels`)]
    const heard = []
    usual.io.on('hello', (from) => heard.push(from))
    const twin = await start(url)
    await usual.db.$transaction(async (tx) => {
      await lockLadder(tx)
      const { account, beat } = duelists(apart)
      await beat(await account('Ash'), await account('Birch'))
    })
    expect([await usual.db.match.count(), await apart.db.ratingChange.count()]).toEqual([0, 2])
    apart.io.serverSideEmit('hello', 'apart')
    await expect.poll(() => twin.io.serverSideEmit('hello', 'twin') && heard).toContain('twin')
    expect(heard).not.toContain('apart')

    const file = join((await storageForTest()).WANDPLAY_DATA, 'backup.gz')
    const run = (schema, ...args) =>
      wandplay(args, { DATABASE_URL: `${url}?schema=${schema}` }).ended
    expect((await run('Club%20duels', 'backup', file)).status).toBe(0)
    await apart.db.node.deleteMany()
    expect((await run('Club%20duels', 'restore', file, '--overwrite')).stderr).toMatch(/is running/)
    expect((await run('third', 'restore', file)).status).toBe(0)
    expect(await usual.db.$queryRaw`SELECT 1 FROM third."RatingChange"`).toHaveLength(2)
  })

  test('one named after the role is used, by a role that may make no other', async () => {
    const url = await fresh()
    const admin = await connect(url)
    await admin.query('CREATE ROLE warden LOGIN; CREATE SCHEMA AUTHORIZATION warden')
    await (await start(url.replace('wandplay@', 'warden@'))).duel()
    expect(await admin.value('SELECT count(*)::int FROM warden."Match"')).toBe(1)
  })

  test('data that 0.1.0 left in public is not passed over, and can be moved', async () => {
    const url = await fresh()
    const admin = await connect(url)
    await beginMigrating(admin)
    await applyMissing(admin, readMigrations().slice(0, 5))
    await admin.query(`INSERT INTO "Player" (id, name, kind) VALUES ('a', 'Ash', 'guest'); COMMIT`)
    await expect(start(`${url}?schema=duels`)).rejects.toThrow(/left its data in the schema public/)
    await admin.query(
      'DROP SCHEMA IF EXISTS duels; ALTER SCHEMA public RENAME TO duels; CREATE SCHEMA public',
    )
    const server = await start(`${url}?schema=duels`)
    await server.duel()
    expect(await server.db.player.count({ where: { id: 'a' } })).toBe(1)
  })
})

test('sslmode means what it means to psql', async () => {
  let root
  const postgres = await startPostgres((folder) => {
    root = join(folder, 'server.crt')
    const request = 'req -x509 -nodes -newkey rsa:2048 -subj /CN=elsewhere -keyout server.key -out'
    execFileSync('openssl', [...request.split(' '), root], { cwd: folder, stdio: 'ignore' })
    const { uid, gid } = statSync(folder)
    chownSync(join(folder, 'server.key'), uid, gid)
    appendFileSync(join(folder, 'postgresql.conf'), 'ssl = on\n')
  })
  onTestFinished(postgres.stop)
  async function encrypted(url) {
    const { pool, close } = await start(url)
    const { rows } = await pool.query('SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()')
    await close()
    return rows[0].ssl
  }
  const mode = (sslmode) => encrypted(`${postgres.url}?sslmode=${sslmode}`)
  for (const each of ['require', 'prefer', `verify-ca&sslrootcert=${root}`]) {
    expect(await mode(each)).toBe(true)
  }
  for (const each of ['disable', 'allow']) expect(await mode(each)).toBe(false)
  await expect(mode('verify-full')).rejects.toThrow(/self-signed.*sslrootcert=FILE/)
  await expect(mode('verify-full&sslrootcert=system')).rejects.toThrow(/self-signed/)
  await expect(mode(`verify-full&sslrootcert=${root}`)).rejects.toThrow(/does not match/)

  const plain = await fresh()
  expect(await encrypted(`${plain}?sslmode=prefer`)).toBe(false)
  await expect(encrypted(`${plain}?sslmode=require`)).rejects.toThrow(/does not support SSL/)
})
