import { expect, test } from 'vitest'
import { duelists } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'

const server = testServer({ WANDPLAY_RATE_LIMITS: 'on' })
const { account, streak, friendly } = duelists(server)

/** Those that hold nothing but null or their default, in every row. */
async function unwritten(table) {
  const { rows: columns } = await server.pool.query(
    `SELECT attname AS name, coalesce(pg_get_expr(adbin, adrelid), 'NULL') AS usual
     FROM pg_attribute LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
     WHERE attrelid = '"${table}"'::regclass AND attnum > 0 AND NOT attisdropped`,
  )
  const counts = columns.map(
    ({ name, usual }) =>
      `count(*) FILTER (WHERE "${name}"::text IS DISTINCT FROM (${usual})::text)::int AS "${name}"`,
  )
  const [written] = (await server.pool.query(`SELECT ${counts} FROM "${table}"`)).rows
  return Object.keys(written).filter((name) => written[name] === 0)
}

// Prisma's types do not reach SQL that is written by hand. A new column fails here until it is stored.
test('play writes every column of the tables that direct SQL writes to', async () => {
  const [ash, birch] = [await account(), await account()]
  await streak(2, ash, birch)

  const { id: wand } = await birch.post('/api/forge/craft', { level: 1, shares: { fire: 100 } })
  await birch.http('PUT', '/api/me/kits/incantation', { gear: [wand] })
  await friendly(ash, birch, { discipline: 'incantation', clock: 'days1', invite: birch.name })
  await server.time.advance(23 * 60 * 60_000)

  await ash.post('/api/matches', { discipline: 'wizardly', posted: true })
  const offered = [await friendly(ash, birch), await friendly(ash, birch)]
  for (const match of offered) {
    await ash.resign(match)
    await ash.post(`/api/matches/${match}/rematch`)
  }
  await birch.http('DELETE', `/api/matches/${offered[0]}/rematch`)

  const { id } = await ash.post('/api/tables', { name: 'Thursday' })
  const sheets = { sculpt: {} }
  await ash.post(`/api/tables/${id}/add`, { name: 'Ysolde', sheets })
  const { characters } = await ash.post(`/api/tables/${id}/add`, {
    name: 'Rival',
    sheets,
    guise: { figure: 'ogre' },
  })
  const seats = characters.map((character, side) => ({ character: character.id, side }))
  await ash.post(`/api/tables/${id}/encounter`, { discipline: 'sculpt', seats, place: 'crypt' })

  for (const table of ['Match', 'Seat', 'Entry', 'SlowTurn']) {
    expect(await unwritten(table), table).toEqual([])
  }
})
