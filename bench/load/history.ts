import type pg from 'pg'
import { newId } from '../../apps/server/src/platform/runtime/ids.ts'
import { ROUNDS } from './duel.ts'

/** Each table that holds part of a match, and the column that names the match. */
const TABLES = { Match: 'id', Seat: 'matchId', Entry: 'matchId' }

/** Copies matches that were played to their limit until this many are stored. Gives the count. */
export async function fillHistory(db: pg.Client, matches: number) {
  const stored = async () => (await db.query('SELECT count(*)::int FROM "Match"')).rows[0].count
  const { rows: played } = await db.query(
    'SELECT id FROM "Match" WHERE "roundsPlayed" = $1 LIMIT 500',
    [ROUNDS],
  )
  if (!played.length) throw new Error('no match was played to its end; raise --seconds')
  // Real ids, so that new matches land all over the indexes, as they would among real history.
  const ids = Array.from({ length: Math.max(0, matches - (await stored())) }, () => newId())
  await db.query('CREATE TEMP TABLE copies (id text, original text)')
  await db.query('INSERT INTO copies SELECT * FROM unnest($1::text[], $2::text[])', [
    ids,
    ids.map((_, n) => played[n % played.length].id),
  ])
  // Skipping the foreign keys makes this several times quicker.
  await db.query('ANALYZE; SET session_replication_role = replica')
  for (const [table, key] of Object.entries(TABLES)) {
    const { fields } = await db.query(`SELECT * FROM "${table}" LIMIT 0`)
    const columns = fields.map(({ name }) => (name === key ? 'copies.id' : `source."${name}"`))
    await db.query(`INSERT INTO "${table}" SELECT ${columns.join()}
      FROM copies JOIN "${table}" source ON source."${key}" = copies.original`)
  }
  // Or PostgreSQL would do these during the measure.
  await db.query('VACUUM ANALYZE')
  await db.query('CHECKPOINT')
  return (await stored()) as number
}
