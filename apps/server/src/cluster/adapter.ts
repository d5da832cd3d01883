import { createAdapter } from '@socket.io/postgres-adapter'
import type pg from 'pg'
import type { Log } from '../log.ts'

/** Socket.IO's PostgreSQL adapter, which carries news between nodes by LISTEN and NOTIFY. */
export function postgresAdapter(pool: pg.Pool, log: Log) {
  // The adapter never gives back a listening connection that died, so enough restarts of the
  // database would leave the pool with none.
  async function connect() {
    const client = await pool.connect()
    return client.once('end', () => client.release(true))
  }
  const lent = { connect, query: pool.query.bind(pool) } as pg.Pool
  const errorHandler = (err: Error) => log.warn({ err }, 'news for other nodes was lost')
  return createAdapter(lent, { errorHandler })
}
