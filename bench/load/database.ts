import pg from 'pg'
import pidtree from 'pidtree'
import pidusage from 'pidusage'
import { startPostgres } from '../../scripts/postgres.ts'
import { unlessInterrupted } from './waiting.ts'

export interface Database {
  url: string
  /** In microseconds, for all its processes. */
  cpu(): Promise<number>
  session<T>(task: (client: pg.Client) => Promise<T>): Promise<T>
}

/** Lends a task an empty PostgreSQL whose commits reach the disk. */
export async function withDatabase<T>(task: (database: Database) => Promise<T>) {
  const postgres = await startPostgres()
  // Kept by process, so that the total does not fall when a connection closes.
  const spent = new Map<number, number>()
  const database: Database = {
    url: postgres.url,
    async cpu() {
      const usage = await pidusage(await pidtree(postgres.pid(), { root: true }))
      for (const each of Object.values(usage)) if (each) spent.set(each.pid, each.ctime)
      return 1000 * [...spent.values()].reduce((sum, ms) => sum + ms, 0)
    },
    async session(use) {
      const client = new pg.Client(postgres.url)
      // A lost connection fails its query too, which is where it is reported.
      client.on('error', () => {})
      await client.connect()
      return use(client).finally(() => client.end())
    },
  }
  try {
    await database.session(requireDurability)
    return await unlessInterrupted(task(database))
  } finally {
    await postgres.stop()
  }
}

async function requireDurability(client: pg.Client) {
  for (const setting of ['fsync', 'synchronous_commit']) {
    const { rows } = await client.query(`SHOW ${setting}`)
    if (rows[0][setting] !== 'on') throw new Error(`PostgreSQL must have ${setting} on`)
  }
}
