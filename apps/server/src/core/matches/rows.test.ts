import { expect, test } from 'vitest'
import { testServer } from '../../../test/test-server.ts'
import { directSql } from '../../platform/database/sql.ts'
import { rowFinder } from './rows.ts'

const server = testServer()

test('an id that the database cannot read, as from a mangled link, fails alone', async () => {
  const { id } = await server.challenge()
  const find = rowFinder(directSql(server.pool))
  expect(await Promise.allSettled([find('\0'), find(id)])).toMatchObject([
    { status: 'rejected' },
    { status: 'fulfilled', value: { id } },
  ])
})
