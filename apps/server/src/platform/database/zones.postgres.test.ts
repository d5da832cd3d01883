import { PrismaPg } from '@prisma/adapter-pg'
import pg from 'pg'
import { expect, onTestFinished, test } from 'vitest'
import { freshDatabase } from '../../../test/storage.ts'
import { PrismaClient } from '../../generated/prisma/client.ts'
import { applyMissing, beginMigrating, migrate, readMigrations } from './migrations.ts'
import { IN_UTC } from './pool.ts'

const [WINTER, SPRING, SUMMER, NEXT_YEAR] = [
  '2025-01-10',
  '2025-04-10',
  '2025-07-10',
  '2026-02-01',
].map((day) => new Date(`${day}T12:00:00.123Z`))

/** A database of 0.1.0, first migrated at `founded`, on a host in that zone. */
async function oldDatabase(zone, founded) {
  const url = await freshDatabase(process.env.WANDPLAY_TEST_POSTGRES)
  const pool = new pg.Pool({ connectionString: url, options: `-c timezone=${zone}`, max: 1 })
  onTestFinished(() => pool.end())
  const db = new PrismaClient({ adapter: new PrismaPg(pool) })
  const session = await pool.connect()
  session.release()
  await beginMigrating(session)
  await applyMissing(session, readMigrations().slice(0, 5))
  await session.query('UPDATE _prisma_migrations SET finished_at = $1', [founded])
  await session.query('COMMIT')

  /** Writes as 0.1.0 did: through Prisma, in the session's own zone. */
  async function write(writtenIn, at, kind = 'guest') {
    await session.query(`SET TimeZone = '${writtenIn}'`)
    const id = at.toISOString()
    await db.$executeRaw`INSERT INTO "Player" (id, name, kind, "createdAt")
      VALUES (${id}, ${id}, ${kind}::"PlayerKind", ${at})`
    await db.$executeRaw`INSERT INTO "Tournament" (id, name, "organiserId", discipline, setup, clock,
      perks, listed, "admitsBots", format, "bestOf", status, "createdAt", "startsAt", "dueAt")
      VALUES (${id}, '', ${id}, '', '{}', 'none', false, false, false, 'swiss', 1, 'open',
        ${at}, ${NEXT_YEAR}, ${NEXT_YEAR})`
  }

  async function expectRightAfterUpgrade(count, setUp = '') {
    await session.query(`${IN_UTC}; ${setUp}`)
    await migrate(session)
    const { rows } = await session.query(`SELECT p.id, p."createdAt" AS joined, t."createdAt",
      "startsAt", "dueAt" FROM "Player" p JOIN "Tournament" t USING (id)`)
    expect(rows).toHaveLength(count)
    for (const { id, ...times } of rows) {
      expect(Object.values(times)).toEqual([new Date(id), new Date(id), NEXT_YEAR, NEXT_YEAR])
    }
  }
  return { write, expectRightAfterUpgrade }
}

test.each(['America/Los_Angeles', 'Australia/Adelaide', 'Europe/London', 'UTC'])(
  'what 0.1.0 stored in %s is mended, in either season',
  async (zone) => {
    const { write, expectRightAfterUpgrade } = await oldDatabase(zone, WINTER)
    await write(zone, WINTER, 'builtin')
    await write(zone, SUMMER)
    await expectRightAfterUpgrade(2)
  },
)

test.each(['America/Los_Angeles', 'Asia/Tokyo'])(
  'right times that were restored to a host in %s stay as they are',
  async (zone) => {
    const { write, expectRightAfterUpgrade } = await oldDatabase(zone, SPRING)
    await write('UTC', WINTER, 'builtin')
    await write('UTC', new Date(SPRING - 60_000))
    await write(zone, SUMMER)
    await expectRightAfterUpgrade(3)
  },
)

test('so do those of a host that has left UTC only since', async () => {
  const { write, expectRightAfterUpgrade } = await oldDatabase('Asia/Tokyo', WINTER)
  await write('UTC', WINTER, 'builtin')
  await write('UTC', SUMMER)
  await expectRightAfterUpgrade(2)
})

test('rows from another zone are mended when it is named', async () => {
  const { write, expectRightAfterUpgrade } = await oldDatabase('UTC', SUMMER)
  await write('Europe/Berlin', WINTER, 'builtin')
  await write('Europe/Berlin', SPRING)
  await expectRightAfterUpgrade(2, `SET wandplay.written_in = 'Europe/Berlin'`)
})
