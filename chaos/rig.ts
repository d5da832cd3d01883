import { type ChildProcess, execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import getPort from 'get-port'
import { startNginx } from '../scripts/nginx.ts'
import { startPostgres } from '../scripts/postgres.ts'
import type { Way } from './stage.ts'

export const RIGS = ['embedded', 'cluster'] as const
export type RigName = (typeof RIGS)[number]

/** One server process, which always comes back on the same port. */
class Node {
  private child: ChildProcess | undefined
  private exited: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly program: string,
    private readonly env: Record<string, string>,
    private readonly onCrash: (error: Error) => void,
  ) {}

  async start() {
    const child = spawn(process.execPath, [this.program, 'serve'], {
      env: { ...process.env, ...this.env },
      stdio: ['ignore', 'pipe', 'pipe'],
    })
    this.child = child
    let lastWords = ''
    child.stderr.on('data', (text) => {
      lastWords = (lastWords + text).slice(-2000)
    })
    this.exited = once(child, 'close').then(([status, signal]) => {
      if (child.killed && (status === 0 || signal === 'SIGKILL')) return
      this.onCrash(new Error(`a server exited with ${status ?? signal}: ${lastWords}`))
    })
    await Promise.race([once(child.stdout, 'data'), this.exited])
  }

  async kill(signal: NodeJS.Signals) {
    this.child?.kill(signal)
    await this.exited
  }
}

/** One server on the embedded database, or two behind nginx on a throwaway PostgreSQL. All on loopback. */
export async function buildRig(name: RigName, program: string, onCrash: (error: Error) => void) {
  const postgres = name === 'cluster' ? await startPostgres() : null
  const folder = mkdtempSync(join(tmpdir(), 'wandplay-chaos-'))
  const env = {
    HOST: '127.0.0.1',
    DATABASE_URL: postgres?.url ?? '',
    WANDPLAY_DATA: folder,
    WANDPLAY_RATE_LIMITS: 'off',
  }
  const ports = postgres ? [await getPort(), await getPort()] : [await getPort()]
  const nodes = ports.map((port) => new Node(program, { ...env, PORT: String(port) }, onCrash))
  const nginx = postgres && (await startNginx(ports))

  async function dismantle() {
    process.off('exit', dismantle)
    const killed = nodes.map((node) => node.kill('SIGKILL'))
    await Promise.all([...killed, postgres?.stop(), nginx?.stop()])
    rmSync(folder, { recursive: true })
  }
  process.once('exit', dismantle)
  await Promise.all(nodes.map((node) => node.start()))

  function urlFor(way: Way) {
    if (typeof way === 'number') return `http://127.0.0.1:${ports[way % ports.length]}`
    return nginx?.url ?? `http://127.0.0.1:${ports[0]}`
  }
  const appoint = (name: string) =>
    promisify(execFile)(process.execPath, [program, 'admin', name], {
      env: { ...process.env, ...env },
    })
  return { urlFor, appoint, nodes, postgres, dismantle }
}

export type Rig = Awaited<ReturnType<typeof buildRig>>
