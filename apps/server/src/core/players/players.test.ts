import { expect, test } from 'vitest'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()

test('each foreign key to a player or an account has one feature that answers for it', async () => {
  const { rows } = await server.pool.query(`
    SELECT relname || '.' || attname AS key FROM pg_constraint
    JOIN pg_class ON pg_class.oid = conrelid
    JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY (conkey)
    WHERE contype = 'f' AND confrelid IN ('"Player"'::regclass, '"Account"'::regclass)`)
  const claimed = server.features.flatMap(({ players }) => players?.keys ?? [])
  expect(claimed.sort()).toEqual(rows.map(({ key }) => key).sort())
})
