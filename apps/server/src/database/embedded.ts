import { MessageChannel, Worker } from 'node:worker_threads'
import pg from 'pg'
import type { Chores } from '../chores.ts'
import { PGLITE_WORKER } from '../installation.ts'
import type { Log } from '../log.ts'
import { claimDataFolder } from './data-folder.ts'
import { PortSocket } from './port-socket.ts'

export const CHECKPOINT_MS = 30_000
export const VACUUM_MS = 5 * 60_000

/** PGlite behind the same pool as PostgreSQL, so that the rest of the server cannot tell. */
export function openEmbedded(folder: string, chores: Chores, log: Log) {
  const { cluster, release } = claimDataFolder(folder)
  let thread: { worker: Worker; ended: Promise<void> } | null = null

  let opened = false

  function startThread() {
    const worker = new Worker(PGLITE_WORKER, { workerData: cluster, execArgv: [] })
    // A first start that fails is told in one line by the command.
    worker.on('error', (err) => log[opened ? 'error' : 'debug']({ err }, 'the database stopped'))
    const ended = new Promise((resolve) => worker.once('exit', resolve)).then(() => {
      thread = null
    })
    return { worker, ended }
  }

  const pool = new pg.Pool({
    max: 1,
    idleTimeoutMillis: 0,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    stream() {
      const { port1, port2 } = new MessageChannel()
      thread ??= startThread()
      thread.worker.postMessage(port2, [port2])
      return new PortSocket(port1)
    },
    // The one session outlives its clients, and with it whatever a dropped client left open.
    onConnect: (client) => client.query('ROLLBACK; DEALLOCATE ALL'),
  })

  pool.once('connect', () => {
    opened = true
  })

  // PGlite runs none of PostgreSQL's background processes.
  chores.every(CHECKPOINT_MS, 'checkpoint', () => pool.query('CHECKPOINT'))
  chores.every(VACUUM_MS, 'vacuum', () => pool.query('VACUUM (ANALYZE)'))

  async function close() {
    await pool.end()
    thread?.worker.postMessage('close')
    await thread?.ended
    release()
  }
  return { pool, close }
}
