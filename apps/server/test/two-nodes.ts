import { expect, onTestFinished } from 'vitest'
import { readSettings } from '../src/platform/runtime/settings.ts'
import { startServer } from '../src/server.ts'
import { callers } from './caller.ts'
import { ManualTime } from './manual-time.ts'
import { freshDatabase } from './storage.ts'

/** Two servers that have met on a new PostgreSQL database, on one clock that the test moves. */
export async function twoNodes() {
  const DATABASE_URL = await freshDatabase(process.env.WANDPLAY_TEST_POSTGRES)
  const time = new ManualTime()
  const settings = readSettings({ DATABASE_URL, PORT: '0', WANDPLAY_LOG: 'silent' })
  const servers = [await startServer(settings, time), await startServer(settings, time)]
  const [here, there] = servers.map(({ url }) => callers(() => url))
  onTestFinished(async () => {
    for (const node of [here, there]) node.closeAll()
    await Promise.all(servers.map((server) => server.close()))
  })
  await expect.poll(() => servers.map(({ cluster }) => cluster.size)).toEqual([2, 2])
  return { servers, here, there, time }
}
