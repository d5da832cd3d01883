import pg, { type ClientBase } from 'pg'
import { listenIn, SILENCE_MS } from '../../platform/cluster/roster.ts'
import {
  appliedMigrations,
  applyMissing,
  beginMigrating,
  hasTable,
  type Migration,
  readMigrations,
  unhurried,
} from '../../platform/database/migrations.ts'
import { CommandError } from '../../platform/runtime/command-error.ts'
import { readCatalogue, type Table } from './catalogue.ts'
import { remakeEnums } from './enums.ts'
import { type Backup, type Row, TEXT_FORM } from './format.ts'

const quoted = pg.escapeIdentifier
const BATCH_CHARACTERS = 500_000

/** Replaces the database with a backup, in one transaction. Gives the number of rows. */
export async function load(
  client: ClientBase,
  { body }: Backup,
  migrations: Migration[],
  overwrite: boolean,
) {
  await beginMigrating(client)
  await client.query(TEXT_FORM)
  await assertNoServer(client)
  await clear(client, overwrite)
  await applyMissing(client, migrations)

  const { tables, lasting, enums } = await readCatalogue(client, migrations)
  await remakeEnums(client, enums, tables)
  // With the foreign keys off until the end, tables can come in any order.
  const keys = tables.flatMap(({ name, foreignKeys }) =>
    foreignKeys.map((key) => ({ ...key, alter: `ALTER TABLE ${quoted(name)}` })),
  )
  for (const { alter, name } of keys) await client.query(`${alter} DROP CONSTRAINT ${quoted(name)}`)
  // A migration may put rows in, and the backup has those too.
  await client.query(`TRUNCATE ${lasting.map(({ name }) => quoted(name))}`)
  const rows = await fill(client, lasting, body)
  for (const { alter, name, definition } of keys) {
    await client.query(unhurried(`${alter} ADD CONSTRAINT ${quoted(name)} ${definition}`))
  }
  await client.query(unhurried(`ANALYZE ${lasting.map(({ name }) => quoted(name))}`))

  await applyMissing(client, readMigrations())
  await client.query(unhurried('COMMIT'))
  return rows
}

async function assertNoServer(client: ClientBase) {
  if (!(await hasTable(client, 'Node'))) return
  const { rows } = await client.query('SELECT current_schema() AS schema')
  // A server that has stalled misses its turn on the roster, but is still listening for news.
  const { rowCount } = await client.query(
    `SELECT FROM "Node" WHERE "seenAt" > clock_timestamp() - $1 * interval '1 millisecond'
     UNION ALL SELECT FROM pg_stat_activity
     WHERE datname = current_database() AND query = $2`,
    [SILENCE_MS, listenIn(rows[0].schema)],
  )
  if (rowCount) throw new CommandError('a Wandplay is running on this database; stop it first')
}

async function clear(client: ClientBase, overwrite: boolean) {
  const { tables, lasting, enums } = await readCatalogue(client, await appliedMigrations(client))
  for (const { name } of overwrite ? [] : lasting) {
    if (!(await client.query(`SELECT FROM ${quoted(name)} LIMIT 1`)).rowCount) continue
    throw new CommandError('the database already holds data; --overwrite replaces all of it')
  }
  if (tables.length > 0) await client.query(`DROP TABLE ${tables.map(({ name }) => quoted(name))}`)
  if (enums.length > 0) await client.query(`DROP TYPE ${enums.map(({ name }) => quoted(name))}`)
  await client.query('DELETE FROM _prisma_migrations')
}

/** Takes its names and types from the catalogue, so that nothing in a file becomes SQL. */
function insertInto(tables: Table[], heading: { table: string; columns: string[] }) {
  const known = tables.find(({ name }) => name === heading.table)?.columns
  const columns = heading.columns.map((name, index) => {
    const column = known?.find((each) => each.name === name)
    if (!column) throw new Error(`its migrations make no column ${heading.table}.${name}`)
    return { name: quoted(name), value: `(line ->> ${index})::${column.type}` }
  })
  return `INSERT INTO ${quoted(heading.table)} (${columns.map(({ name }) => name)})
    SELECT ${columns.map(({ value }) => value)} FROM jsonb_array_elements($1) AS line`
}

async function fill(client: ClientBase, tables: Table[], body: Backup['body']) {
  let insert = ''
  let batch: Row[] = []
  let size = 0
  let count = 0
  const missing = new Set(tables.map(({ name }) => name))
  const lastValues = new Map<string, string>()
  async function flush() {
    if (batch.length === 0) return
    count += (await client.query(insert, [JSON.stringify(batch)])).rowCount ?? 0
    batch = []
    size = 0
  }

  for await (const line of body) {
    if (Array.isArray(line)) {
      batch.push(line)
      for (const value of line) size += 1 + (value?.length ?? 0)
      if (size > BATCH_CHARACTERS) await flush()
      continue
    }
    await flush()
    if ('sequence' in line) lastValues.set(line.sequence, line.value)
    if (!('table' in line)) continue
    insert = insertInto(tables, line)
    missing.delete(line.table)
  }
  // The end counts only rows, so it shows neither a lost heading nor a lost sequence.
  if (missing.size > 0) throw new Error(`it is damaged, and lacks the table ${[...missing][0]}`)
  for (const { name, columns, sequences } of tables) {
    for (const sequence of sequences) {
      const column = columns.find((each) => each.default?.includes(sequence))?.name ?? 'id'
      await client.query(
        `SELECT setval($1, greatest(max(${quoted(column)}), $2::bigint)) FROM ${quoted(name)}`,
        [quoted(sequence), lastValues.get(sequence)],
      )
    }
  }
  return count
}
