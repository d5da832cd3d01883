import { createAdapter } from '@socket.io/postgres-adapter'
import type pg from 'pg'
import type { Database } from '../database/database.ts'
import type { Chores } from '../runtime/chores.ts'
import type { Log } from '../runtime/log.ts'
import type { Mail } from './mail.ts'
import { channelPrefixOf, listenIn } from './roster.ts'

const LISTEN_CHECK_MS = 20_000

const never = new Promise<never>(() => {})

/**
 * Lends the adapter one connection to listen on. Left to itself it never gives back one that died,
 * takes two if one dies as it starts to listen, and may go on trying after the server has stopped.
 */
export function listenerFrom(pool: pg.Pool) {
  let lent = false
  return async () => {
    if (lent || pool.ending) return never
    lent = true
    const client = await pool.connect().catch((error) => {
      lent = false
      throw error
    })
    if (pool.ending) {
      client.release()
      return never
    }
    return client.once('end', () => {
      lent = false
      client.release(true)
    })
  }
}

/** Socket.IO's PostgreSQL adapter, which carries news between nodes by LISTEN and NOTIFY. The mail shares its connection. */
export function postgresAdapter(
  { express: pool, schema }: Database,
  mail: Mail,
  chores: Chores,
  log: Log,
) {
  const lend = listenerFrom(pool)
  let listener: pg.PoolClient | undefined
  async function connect() {
    const lent = await lend()
    // First, since the adapter's own LISTEN is how a running node is recognised.
    await mail.listenOn(lent).catch((error) => {
      lent.end()
      throw error
    })
    listener = lent
    return lent
  }
  // A connection that only listens would never learn that a firewall has dropped it.
  chores.every(LISTEN_CHECK_MS, 'listen for news', async () => {
    const asked = listener
    await asked?.query(listenIn(schema)).catch((error) => {
      asked.end()
      throw error
    })
  })
  const errorHandler = (err: Error) => log.warn({ err }, 'news for other nodes was lost')
  return createAdapter({ connect, query: pool.query.bind(pool) } as pg.Pool, {
    errorHandler,
    channelPrefix: channelPrefixOf(schema),
  })
}
