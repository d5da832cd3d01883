import { randomUUID } from 'node:crypto'
import pg, { type Pool, type PoolClient } from 'pg'
import { appliedMigrations, NO_IDLE_LIMIT, unhurried } from '../../platform/database/migrations.ts'
import { CommandError } from '../../platform/runtime/command-error.ts'
import { readCatalogue } from './catalogue.ts'
import { BACKUP_FORMAT, type Line, lineOf, type Row, TEXT_FORM } from './format.ts'

const quoted = pg.escapeIdentifier
const ROWS_A_FETCH = 200
/** The columns that say when something happened, and not when it is due. */
const PAST = ['at', 'createdAt', 'endedAt']

/** Opens a cursor on each table, all as of one moment. */
async function openSnapshot(client: PoolClient, held: boolean) {
  await client.query(`BEGIN ISOLATION LEVEL REPEATABLE READ; ${NO_IDLE_LIMIT}; ${TEXT_FORM}`)
  const migrations = await appliedMigrations(client)
  if (migrations.length === 0) throw new CommandError('the database holds nothing of Wandplay’s')
  const { lasting } = await readCatalogue(client, migrations)

  const tables = []
  for (const { name, columns } of lasting) {
    const cursor = quoted(randomUUID())
    const values = columns.map((column) => `${quoted(column.name)}::text`)
    await client.query(
      `DECLARE ${cursor} NO SCROLL CURSOR ${held ? 'WITH HOLD' : ''}
       FOR SELECT ${values} FROM ${quoted(name)}`,
    )
    tables.push({ cursor, table: name, columns: columns.map((column) => column.name) })
  }
  const sequences: Line[] = []
  for (const sequence of lasting.flatMap((table) => table.sequences)) {
    const { rows } = await client.query<{ value: string }>(
      `SELECT last_value::text AS value FROM ${quoted(sequence)} WHERE is_called`,
    )
    sequences.push(...rows.map(({ value }) => ({ sequence, value })))
  }
  const dates = lasting.flatMap((table) =>
    table.columns
      .filter(({ name }) => PAST.includes(name))
      .map(({ name }) => `(SELECT max(${quoted(name)}) FROM ${quoted(table.name)})`),
  )
  const { rows } = await client.query<{ at: Date | null }>(`SELECT greatest(${dates}) AS at`)
  const newest = rows[0]?.at?.toISOString()
  if (held) await client.query(unhurried('COMMIT'))
  return { migrations: migrations.map(({ name }) => name), newest, tables, sequences }
}

async function* linesOf(
  session: Pick<Pool, 'query'>,
  { migrations, newest, tables, sequences }: Awaited<ReturnType<typeof openSnapshot>>,
) {
  const takenAt = new Date().toISOString()
  yield lineOf({ wandplay: 'backup', format: BACKUP_FORMAT, takenAt, newest, migrations })
  let count = 0
  for (const { cursor, table, columns } of tables) {
    yield lineOf({ table, columns })
    for (;;) {
      const text = `FETCH ${ROWS_A_FETCH} FROM ${cursor}`
      const { rows } = await session.query<Row>({ text, rowMode: 'array' })
      if (rows.length === 0) break
      count += rows.length
      yield rows.map(lineOf).join('')
    }
  }
  yield* sequences.map(lineOf)
  yield lineOf({ end: true, rows: count })
}

/**
 * The database as the text of a backup. A server that is `serving` from the embedded database needs
 * its one connection back, so there the cursors are copied aside, and read between players' moves.
 */
export async function* dump(pool: Pool, serving: boolean) {
  const client = await pool.connect()
  let snapshot: Awaited<ReturnType<typeof openSnapshot>>
  try {
    snapshot = await openSnapshot(client, serving)
    if (!serving) return yield* linesOf(client, snapshot)
  } finally {
    client.release(true)
  }
  try {
    yield* linesOf(pool, snapshot)
  } finally {
    // If this fails, the database has stopped and taken the cursors with it.
    await pool
      .query(snapshot.tables.map(({ cursor }) => `CLOSE ${cursor};`).join(''))
      .catch(() => {})
  }
}
