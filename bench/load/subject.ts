import { execFile, fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { build } from 'esbuild'
import { startNginx } from '../../scripts/nginx.ts'
import { Clients } from './clients.ts'
import { type Database, withDatabase } from './database.ts'
import type { Order, Sample } from './probe.ts'
import { inTime, unlessInterrupted } from './waiting.ts'

export type SubjectName = 'floor' | 'embedded' | 'postgres'

/** Summed over the nodes. */
type Usage = Sample & { databaseCpu: number }

export interface Subject {
  name: SubjectName
  /** One for each node, or only the proxy's. */
  clients: Clients[]
  nodes: Clients[]
  /** Runs `wandplay …` on its data. */
  command(...args: string[]): Promise<unknown>
  sample(): Promise<Usage>
  /** What is in memory after a forced collection. */
  weigh(): Promise<Usage>
  /** What was spent during a task. This is the window that a profile covers, and `part` tells several apart. */
  meter(
    task: () => Promise<unknown>,
    part?: string,
  ): Promise<Pick<Usage, 'cpu' | 'databaseCpu' | 'bytes' | 'statements'>>
}

export interface Setting {
  nodes?: number
  /** Each node in a schema of its own, so that they share the machine and know nothing of each other. */
  strangers?: boolean
  /** Behind nginx, set up as in deploy/nginx.conf. */
  proxied?: boolean
  /** Settings that differ from the usual. */
  env?: Record<string, string>
  /** Instead of an empty one. */
  database?: Database
  /** Where to write a CPU profile: a folder, and a name without its ending. */
  profile?: { folder: string; name: string }
}

// Compiled, so that no loader runs in the processes that are measured.
const BUILT = 'node_modules/.cache/bench'
await build({
  entryPoints: ['bench/load/probe.ts', 'bench/load/floor.ts'],
  outdir: BUILT,
  outExtension: { '.js': '.mjs' },
  format: 'esm',
})

function startNode(name: SubjectName, { database, env, strangers }: Setting, place: number) {
  const folder = mkdtempSync(join(tmpdir(), 'wandplay-bench-'))
  const program = name === 'floor' ? join(BUILT, 'floor.mjs') : 'apps/server/dist/wandplay.js'
  const settings = {
    PORT: '0',
    DATABASE_URL: (database?.url ?? '') + (strangers ? `?schema=node${place}` : ''),
    WANDPLAY_DATA: folder,
    WANDPLAY_RATE_LIMITS: 'off',
    NODE_OPTIONS: process.env.NODE_OPTIONS,
    ...env,
  }
  const child = fork(program, ['serve'], {
    execArgv: ['--expose-gc', '--import', pathToFileURL(join(BUILT, 'probe.mjs')).href],
    env: settings,
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  })
  const exited = once(child, 'exit')
  return {
    async url() {
      const greeted = Promise.race([once(child.stdout ?? child, 'data'), exited])
      const url = /http:\S+/.exec(String(await inTime('starting the server', greeted)))?.[0]
      if (!url) throw new Error(`the ${name} server did not start`)
      return url
    },
    command: (args: string[]) =>
      promisify(execFile)(process.execPath, [program, ...args], { env: settings }),
    async ask(order: Order): Promise<Sample> {
      child.send(order)
      return (await inTime('a sample', once(child, 'message')))[0]
    },
    async stop() {
      child.kill('SIGKILL')
      await exited
      rmSync(folder, { recursive: true, force: true })
    },
  }
}

/** Lends a task a newly started server, each node in a process of its own on loopback. */
export async function withSubject<T>(
  name: SubjectName,
  setting: Setting,
  task: (subject: Subject) => Promise<T>,
): Promise<T> {
  const { nodes: nodeCount = 1, database, profile } = setting
  if (name === 'postgres' && !database) {
    return withDatabase((database) => withSubject(name, { ...setting, database }, task))
  }
  const nodes: ReturnType<typeof startNode>[] = []
  const direct: Clients[] = []
  let proxy: Awaited<ReturnType<typeof startNginx>> | undefined
  let clients = direct

  async function usage(orderFor: (node: number) => Order): Promise<Usage> {
    const [databaseCpu = 0, samples] = await Promise.all([
      database?.cpu(),
      Promise.all(nodes.map((node, n) => node.ask(orderFor(n)))),
    ])
    const sum = (key: keyof Sample) => samples.reduce((total, each) => total + each[key], 0)
    return {
      cpu: sum('cpu'),
      bytes: sum('bytes'),
      statements: sum('statements'),
      rss: sum('rss'),
      peakRss: sum('peakRss'),
      heap: sum('heap'),
      databaseCpu,
    }
  }

  function profileOf(node: number, part?: string) {
    if (!profile) return undefined
    mkdirSync(profile.folder, { recursive: true })
    const words = [profile.name, part, nodeCount > 1 && node + 1].filter(Boolean)
    return resolve(profile.folder, `${words.join('-').replaceAll(' ', '-')}.cpuprofile`)
  }

  const meter: Subject['meter'] = async (during, part) => {
    const from = await usage(() => ({ startProfile: Boolean(profile) }))
    await during()
    const to = await usage((node) => ({ saveProfileAs: profileOf(node, part) }))
    const spent = (key: keyof Usage) => to[key] - from[key]
    return {
      cpu: spent('cpu'),
      databaseCpu: spent('databaseCpu'),
      bytes: spent('bytes'),
      statements: spent('statements'),
    }
  }

  try {
    while (nodes.length < nodeCount) {
      const node = startNode(name, setting, nodes.length)
      nodes.push(node)
      direct.push(new Clients(await node.url()))
    }
    if (setting.proxied) {
      proxy = await startNginx(direct.map(({ url }) => new URL(url).port))
      clients = [new Clients(proxy.url)]
    }
    const command = async (...args: string[]) => nodes[0]?.command(args)
    const weigh = () => usage(() => ({ collect: true }))
    return await unlessInterrupted(
      task({
        name,
        clients,
        nodes: direct,
        command,
        sample: () => usage(() => ({})),
        weigh,
        meter,
      }),
    )
  } finally {
    for (const each of [...clients, ...direct]) each.close()
    await proxy?.stop()
    await Promise.all(nodes.map((node) => node.stop()))
  }
}
