import pg from 'pg'
import { startPostgres } from '../scripts/postgres.ts'
import { test as base } from './seeding.ts'
import { TestServer } from './server.ts'

type Postgres = Awaited<ReturnType<typeof startPostgres>>

export const METRICS_TOKEN = 'for-the-tests-alone'

const nodeOn = ({ url }: Postgres) =>
  new TestServer({
    DATABASE_URL: url,
    WANDPLAY_RATE_LIMITS: 'off',
    WANDPLAY_METRICS_TOKEN: METRICS_TOKEN,
  })

/**
 * Tests on two nodes and a throwaway PostgreSQL, each beginning on no data. `visit` and `seed` go
 * to `server`. To put someone on the other node, `visit(path, { baseURL: otherNode.url })`.
 */
export const test = base.extend<{ otherNode: TestServer }, { postgres: Postgres }>({
  postgres: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies
    async ({}, use) => {
      const postgres = await startPostgres()
      await use(postgres)
      await postgres.stop()
    },
    { scope: 'worker', timeout: 60_000 },
  ],

  server: [({ postgres }, use) => use(nodeOn(postgres)), { scope: 'worker' }],

  // Automatic, so that it is the last to go, after every page has closed.
  otherNode: [
    async ({ postgres, server }, use) => {
      const other = nodeOn(postgres)
      try {
        await server.start()
        await other.start()
        await use(other)
      } finally {
        await Promise.all([server.stop(), other.stop()])
      }
      const db = new pg.Client(postgres.url)
      await db.connect()
      await db.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public')
      await db.end()
    },
    { auto: true },
  ],
})
