import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import getPort from 'get-port'
import pg from 'pg'

/** PostgreSQL refuses to run as root. */
const NOBODY = { uid: 65534, gid: 65534 }

/** A throwaway PostgreSQL on loopback, from the programs that `PG_BIN` or `pg_config` points to. */
export async function startPostgres(prepare = (_folder: string) => {}) {
  const bin = process.env.PG_BIN ?? execFileSync('pg_config', ['--bindir']).toString().trim()
  const folder = mkdtempSync(join(tmpdir(), 'wandplay-postgres-'))
  const user = process.getuid?.() === 0 ? NOBODY : null
  if (user) chownSync(folder, user.uid, user.gid)
  const options = { ...user, cwd: folder, stdio: 'ignore' } as const
  const initdb = ['-D', folder, '-U', 'wandplay', '-A', 'trust', '-E', 'UTF8', '--locale=C']
  // It takes the machine's zone, which on most hosts is not UTC.
  const env = { ...process.env, TZ: 'America/Los_Angeles' }
  execFileSync(join(bin, 'initdb'), initdb, { ...options, env })

  prepare(folder)

  const port = await getPort()
  const url = `postgresql://wandplay@127.0.0.1:${port}/postgres`

  let pid = 0

  async function launch() {
    const listen = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', '']
    const child = spawn(join(bin, 'postgres'), listen, options)
    const exited = once(child, 'exit')
    pid = child.pid ?? 0
    while (!(await answers(url))) {
      if (child.exitCode !== null) throw new Error('PostgreSQL did not start')
      await sleep(50)
    }
    return async (signal: NodeJS.Signals) => {
      child.kill(signal)
      await exited
    }
  }

  let halt = await launch()
  return {
    url,
    pid: () => pid,
    /** Stops it with no checkpoint, as a crash would, for as long as `outage` takes. */
    async crash(outage: () => Promise<unknown>) {
      await halt('SIGQUIT')
      try {
        await outage()
      } finally {
        halt = await launch()
      }
    },
    async stop() {
      await halt('SIGINT')
      rmSync(folder, { recursive: true })
    },
  }
}

async function answers(url: string) {
  const client = new pg.Client(url)
  try {
    await client.connect()
    return true
  } catch {
    return false
  } finally {
    await client.end()
  }
}
