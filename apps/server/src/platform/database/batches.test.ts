import { expect, test, vi } from 'vitest'
import { testServer } from '../../../test/test-server.ts'
import { inBatches } from './batches.ts'

const server = testServer()

/** Gives each text back by way of the database, with `extra` after the query's own words. */
function echoing(extra = '') {
  const run = vi.fn(async (texts) => {
    const { rows } = await server.pool.query(`SELECT unnest($1::text[]) AS text ${extra}`, [texts])
    return rows.map(({ text }) => text)
  })
  return { run, echo: inBatches(run) }
}

test('a job that the database cannot read, as from a mangled link, fails alone', async () => {
  const { echo } = echoing()
  expect(await Promise.allSettled(['before', '\0', 'after'].map(echo))).toMatchObject([
    { value: 'before' },
    { reason: { code: '22021' } },
    { value: 'after' },
  ])
})

test('a failure of the database itself is not tried again for each job', async () => {
  const { echo, run } = echoing('FROM "Missing"')
  expect(await Promise.allSettled(['one', 'other'].map(echo))).toMatchObject([
    { reason: { code: '42P01' } },
    { reason: { code: '42P01' } },
  ])
  expect(run).toHaveBeenCalledOnce()
})
