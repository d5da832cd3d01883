import pg from 'pg'

/** Prisma writes and reads times with no zone, so they are right only in UTC. */
export const IN_UTC = `SET TimeZone = 'UTC'; SET DateStyle = 'ISO'`

/**
 * Prisma rolls a late transaction back amid an operation, whose remaining statements would then
 * follow the ROLLBACK and be committed one by one.
 */
class Connection extends pg.Client {
  private rollingBack = false

  // biome-ignore lint/suspicious/noExplicitAny: it stands for all of the driver's overloads
  override query(...args: [any]): any {
    if (this.rollingBack) return Promise.reject(new Error('Client was closed by a ROLLBACK'))
    if (args[0].text !== 'ROLLBACK') return super.query(...args)
    this.rollingBack = true
    return super.query({ text: 'ROLLBACK' }).finally(() => {
      this.rollingBack = false
    })
  }
}

/** A pool that takes a connection back only if it is idle, and outside any transaction. */
export function createPool(config: pg.PoolConfig) {
  const pool = new pg.Pool({ ...config, Client: Connection })
  pool.on('release', (_error, client) => {
    const { readyForQuery } = client as { readyForQuery?: boolean }
    if (!readyForQuery || client.getTransactionStatus() !== 'I') client.end()
  })
  // Unheard, a lost connection would end the process. Its query fails, and the pool makes another.
  return pool.on('connect', (client) => client.on('error', () => {}))
}
