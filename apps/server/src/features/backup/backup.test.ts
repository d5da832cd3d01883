import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { afterAll, beforeEach, expect, test } from 'vitest'
import { wandplay } from '../../../test/command.ts'
import { scratchFolder, storageForTest } from '../../../test/storage.ts'
import { testServer } from '../../../test/test-server.ts'
import { withDatabase } from '../../commands/database.ts'
import { readSettings } from '../../platform/runtime/settings.ts'
import { dump } from './dump.ts'

const server = testServer()
const scratch = scratchFolder()
afterAll(scratch.remove)

const path = (name) => join(scratch.folder, name)
const run = (env, ...args) => wandplay(args, env).ended
const succeeds = { status: 0, stderr: '' }
const refuses = (words) => ({
  status: 1,
  stderr: expect.stringMatching(`^wandplay: .*${words}.*\n$`),
})
const linesIn = (name) =>
  gunzipSync(readFileSync(path(name)))
    .toString()
    .trimEnd()
    .split('\n')
const contents = (name) => linesIn(name).slice(1).sort()

let duel
// A command belongs to a test, so the first test to run takes the backup for all.
beforeEach(async () => {
  if (duel) return
  duel = await server.duel({ clock: 'none' })
  await duel.play(1, 'flick', 'parry')
  await server.db.player.create({ data: { id: 'odd', kind: 'guest', name: '"\\N\' \n\u2028🪄' } })
  await server.db
    .$executeRaw`UPDATE "Entry" SET input = ${'{"type": "resume", "x": "\\u0000"}'}::text::json
    WHERE position = 0 AND "matchId" = ${(await server.duel({ clock: 'none' })).id}`
  // Later migrations add these two to their enums.
  await server.db.adminAct.create({ data: { act: 'acquit' } })
  await server.duel({ clock: 'days7' })
  await server.db.$executeRaw`CREATE TABLE neighbour AS SELECT 1 AS id`
  expect(await run(server.env, 'backup', path('good'))).toMatchObject(succeeds)
})

test('a backup is private, holds every lasting table, and replaces no file unasked', async () => {
  expect(statSync(path('good')).mode & 0o777).toBe(0o600)
  const saved = linesIn('good').flatMap((line) => JSON.parse(line).table ?? [])
  const all = await server.db
    .$queryRaw`SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'`
  const left = all.map(({ tablename }) => tablename).filter((name) => !saved.includes(name))
  expect(left.sort()).toEqual([
    'Holding',
    'Node',
    'RateCount',
    'Seek',
    '_prisma_migrations',
    'neighbour',
    'socket_io_attachments',
  ])

  writeFileSync(path('taken'), 'precious')
  expect(await run(server.env, 'backup', path('taken'))).toMatchObject(refuses('--overwrite'))
  expect(readFileSync(path('taken'), 'utf8')).toBe('precious')
  expect(await run(server.env, 'backup', path('taken'), '--overwrite')).toMatchObject(succeeds)
  expect(contents('taken')).toEqual(contents('good'))
  expect(await run(server.env, 'backup', path('no/folder'))).toMatchObject(refuses('ENOENT'))
  expect(readdirSync(scratch.folder).sort()).toEqual(['good', 'taken'])
})

test('it moves to the embedded database and back, unchanged', async () => {
  const embedded = { ...(await storageForTest()), DATABASE_URL: '' }
  expect(await run(embedded, 'restore', path('good'))).toMatchObject(succeeds)
  expect(await run(embedded, 'backup', path('embedded'))).toMatchObject(succeeds)
  const env = await storageForTest()
  const piped = wandplay(['restore', '-'], env, readFileSync(path('embedded')))
  expect(await piped.ended).toMatchObject(succeeds)
  expect(await run(env, 'backup', path('back'))).toMatchObject(succeeds)
  expect(contents('back')).toEqual(contents('good'))
})

test('a backup names its source and newest date, and takes a file of settings', async () => {
  const lines = Object.entries(server.env).map(([name, value]) => `${name}=${value}\r\n`)
  writeFileSync(path('settings'), `\ufeff${lines.join('')}`)
  const elsewhere = { WANDPLAY_DATA: path('elsewhere') }
  const { stderr } = await run(elsewhere, 'backup', '-', '--settings', path('settings'))
  const source = server.env.DATABASE_URL.replace(/\/\/.*@/, '//') || server.env.WANDPLAY_DATA
  const { at } = await server.db.adminAct.findFirst()
  const [, named, newest] = /^Backed up (.*), whose newest date is (.*)\.\n$/.exec(stderr)
  expect(named).toBe(source)
  expect(Date.parse(newest)).toBeGreaterThanOrEqual(at.getTime())
})

test('a backup that has lost its sequences still numbers new rows after the old', async () => {
  const lines = linesIn('good').filter((line) => !line.startsWith('{"sequence"'))
  const env = await storageForTest()
  const { ended } = wandplay(['restore', '-'], env, gzipSync(`${lines.join('\n')}\n`))
  expect(await ended).toMatchObject(succeeds)
  const act = ({ db }) => db.adminAct.create({ data: { act: 'acquit' } })
  expect(await withDatabase(readSettings(env), { update: false }, act)).toMatchObject({ id: 2 })
})

test('a restore that is refused or fails changes nothing', async () => {
  expect(await run(server.env, 'restore', path('good'), '--overwrite')).toMatchObject(
    refuses('stop it'),
  )

  const env = await storageForTest()
  const settings = readSettings(env)
  const ask = (sql) => withDatabase(settings, { update: false }, ({ pool }) => pool.query(sql))
  await ask('CREATE TABLE neighbour AS SELECT 1 AS id')
  expect(await run(env, 'restore', path('good'))).toMatchObject(succeeds)
  expect(await run(env, 'restore', path('good'))).toMatchObject(refuses('--overwrite'))

  const [header, ...body] = linesIn('good')
  const file = (lines) => gzipSync(`${lines.join('\n')}\n`)
  const headed = (change) => file([JSON.stringify({ ...JSON.parse(header), ...change }), ...body])
  const orphaned = body.map((line) => line.replace(`["${duel.ash.id}"`, '["nobody"'))
  for (const [bytes, words] of [
    ['', 'not a whole Wandplay backup'],
    ['a shopping list', 'not a whole Wandplay backup'],
    [readFileSync(path('good')).subarray(0, -4), '(cut short|not a whole)'],
    [file([header, ...body.slice(0, -1)]), 'cut short'],
    [file([header, ...body.filter((line) => !line.startsWith('["odd"'))]), 'damaged'],
    [file([header, ...body.filter((line) => !line.includes('"table":"Report"'))]), 'damaged'],
    [file([header, ...body.map((line) => line.replace(',"createdAt","bot"', ''))]), 'damaged'],
    [file([header, ...orphaned]), 'foreign key'],
    [headed({ format: 2 }), 'newer Wandplay'],
    [headed({ migrations: ['9999_future'] }), 'newer Wandplay'],
  ]) {
    writeFileSync(path('bad'), bytes)
    expect(await run(env, 'restore', path('bad'), '--overwrite')).toMatchObject(refuses(words))
  }
  expect(await run(env, 'backup', path('after'))).toMatchObject(succeeds)
  expect(contents('after')).toEqual(contents('good'))

  expect(await run(env, 'restore', path('good'), '--overwrite')).toMatchObject(succeeds)
  expect((await ask('SELECT id FROM neighbour')).rows).toEqual([{ id: 1 }])
})

test('play goes on beside a slow backup, which shows none of it', async () => {
  const { env } = server
  const late = []
  async function readSlowly({ pool }) {
    let text = ''
    for await (const chunk of dump(pool, !env.DATABASE_URL)) {
      text += chunk
      if (late.length < 3) late.push(await server.duel())
    }
    return text.trimEnd().split('\n').slice(1).sort()
  }
  const read = env.DATABASE_URL
    ? withDatabase(readSettings(env), { update: false }, readSlowly)
    : readSlowly(server)
  expect(await read).toEqual(contents('good'))
  expect(late.map(({ id }) => typeof id)).toEqual(['string', 'string', 'string'])
})

test('a restore leaves the schema that the migrations make', async () => {
  const schemaIn = (env) =>
    withDatabase(readSettings(env), { update: true }, async ({ db }) => ({
      columns: await db.$queryRaw`
        SELECT concat_ws(' ', table_name, column_name, udt_name, is_nullable, column_default) AS line
        FROM information_schema.columns WHERE table_schema = 'public' ORDER BY line`,
      indexes: await db.$queryRaw`
        SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' ORDER BY indexdef`,
      enums: await db.$queryRaw`
        SELECT enumtypid::regtype || ' ' || enumlabel AS line FROM pg_enum
        ORDER BY enumtypid::regtype::text, enumsortorder`,
    }))
  const [restored, migrated] = [await storageForTest(), await storageForTest()]
  expect(await run(restored, 'restore', path('good'))).toMatchObject(succeeds)
  const schema = await schemaIn(migrated)
  expect(schema.enums).toContainEqual({ line: '"Clock" days7' })
  expect(await schemaIn(restored)).toEqual(schema)
})
