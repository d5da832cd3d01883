import { createAdapter } from '@socket.io/postgres-adapter'
import type pg from 'pg'
import type { Log } from '../log.ts'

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

/** Socket.IO's PostgreSQL adapter, which carries news between nodes by LISTEN and NOTIFY. */
export function postgresAdapter(pool: pg.Pool, log: Log) {
  const guarded = { connect: listenerFrom(pool), query: pool.query.bind(pool) } as pg.Pool
  const errorHandler = (err: Error) => log.warn({ err }, 'news for other nodes was lost')
  return createAdapter(guarded, { errorHandler })
}
