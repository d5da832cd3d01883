import fs from 'node:fs'
import { setFlagsFromString } from 'node:v8'
import { MessageChannel, Worker } from 'node:worker_threads'
import { PGLITE_WORKER } from '../../installation.ts'
import type { Chores } from '../runtime/chores.ts'
import { CommandError } from '../runtime/command-error.ts'
import type { Log } from '../runtime/log.ts'
import { ON_SMALL_HOST } from '../runtime/small-host.ts'
import { claimDataFolder } from './data-folder.ts'
import { createPool, IN_UTC } from './pool.ts'
import { PortSocket } from './port-socket.ts'

export const CHECKPOINT_MS = 30_000
export const VACUUM_MS = 5 * 60_000
/** A start costs about a second of a core, so one that keeps failing is tried only this often. */
export const RESTART_MS = 10_000
const FULL_RESTART_MS = 60_000
/** One segment of the write-ahead log. */
const ROOM_BYTES = 16 * 1024 * 1024

/** To the rest of the server, it is a connection that failed. */
class DatabaseStopped extends CommandError {
  readonly syscall = 'connect'
}

function isFull(folder: string) {
  try {
    const { bavail, bsize } = fs.statfsSync(folder)
    return bavail * bsize < ROOM_BYTES
  } catch {
    return false
  }
}

/** PGlite behind the same pool as PostgreSQL, so that the rest of the server cannot tell. */
export function openEmbedded(folder: string, chores: Chores, log: Log) {
  const { cluster, release } = claimDataFolder(folder)
  // To optimise PostgreSQL's largest functions V8 takes memory that the process never gives back.
  if (ON_SMALL_HOST) setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering')
  let thread: { worker: Worker; ended: Promise<void> } | null = null

  let opened = false
  let startedAt = Number.NEGATIVE_INFINITY

  const explain = () =>
    new DatabaseStopped(
      isFull(folder)
        ? `the disk that holds ${folder} is full; free some space on it`
        : `cannot open the database in ${folder}; it may be damaged, or over a quota`,
    )

  function startThread() {
    if (performance.now() - startedAt < (isFull(folder) ? FULL_RESTART_MS : RESTART_MS)) return null
    startedAt = performance.now()
    const worker = new Worker(PGLITE_WORKER, { workerData: cluster, execArgv: [] })
    // A first start that fails is told in one line by the command.
    worker.on('error', (err) => log[opened ? 'error' : 'debug']({ err }, 'the database stopped'))
    const ended = new Promise((resolve) => worker.once('exit', resolve)).then(() => {
      thread = null
    })
    return { worker, ended }
  }

  const pool = createPool({
    max: 1,
    idleTimeoutMillis: 0,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    stream() {
      const { port1, port2 } = new MessageChannel()
      thread ??= startThread()
      if (thread) thread.worker.postMessage(port2, [port2])
      else port2.close()
      return new PortSocket(port1, explain)
    },
    // The one session outlives its clients, and with it whatever a dropped client left open.
    onConnect: (client) =>
      client.query(`ROLLBACK; DEALLOCATE ALL; ${IN_UTC}; SET search_path = public`),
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
  return { pool, express: pool, schema: 'public', explain, close }
}
