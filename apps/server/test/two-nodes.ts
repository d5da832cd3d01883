import { expect, onTestFinished } from 'vitest'
import { readSettings } from '../src/platform/runtime/settings.ts'
import { startServer } from '../src/server.ts'
import { callers } from './caller.ts'
import { ManualTime } from './manual-time.ts'
import { freshDatabase } from './storage.ts'

/**
 * Nodes sign in by the test's clock, but their silence is measured by the database's. So without this,
 * they would take each other for dead whenever a test spent a few real seconds between two steps.
 */
export const keepOnRoster = ({ pool }) =>
  pool.query(`
    CREATE OR REPLACE FUNCTION alive() RETURNS trigger LANGUAGE plpgsql
      AS $$ BEGIN NEW."seenAt" = now() + interval '1 day'; RETURN NEW; END $$;
    CREATE OR REPLACE TRIGGER alive BEFORE INSERT OR UPDATE ON "Node"
      FOR EACH ROW EXECUTE FUNCTION alive();
    UPDATE "Node" SET "seenAt" = now()`)

/** Two servers that have met on a new PostgreSQL database, on one clock that the test moves. */
export async function twoNodes() {
  const DATABASE_URL = await freshDatabase(process.env.WANDPLAY_TEST_POSTGRES)
  const time = new ManualTime()
  const settings = readSettings({ DATABASE_URL, PORT: '0', WANDPLAY_LOG: 'silent' })
  const first = await startServer(settings, time)
  await keepOnRoster(first)
  const servers = [first, await startServer(settings, time)]
  const [here, there] = servers.map(({ url }) => callers(() => url))
  onTestFinished(async () => {
    for (const node of [here, there]) node.closeAll()
    await Promise.all(servers.map((server) => server.close()))
  })
  await expect.poll(() => servers.map(({ cluster }) => cluster.size)).toEqual([2, 2])
  return { servers, here, there, time }
}
