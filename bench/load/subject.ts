import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import pidtree from 'pidtree'
import pidusage from 'pidusage'
import { startPostgres } from '../../scripts/postgres.ts'
import { ROUNDS } from './duel.ts'
import type { Sample } from './probe.ts'

export const SUBJECTS = ['floor', 'embedded', 'postgres'] as const
export type SubjectName = (typeof SUBJECTS)[number]

// Compiled, so that no loader runs in the processes that are measured.
const BUILT = 'node_modules/.cache/bench'
await build({
  entryPoints: ['bench/load/probe.ts', 'bench/load/floor.ts'],
  outdir: BUILT,
  outExtension: { '.js': '.mjs' },
  format: 'esm',
})

/** In microseconds, for a process and all its children. */
async function cpuOfTree(pid: number) {
  const usage = await pidusage(await pidtree(pid, { root: true }))
  return 1000 * Object.values(usage).reduce((sum, each) => sum + (each?.ctime ?? 0), 0)
}

/** A server with an empty database, in a process of its own on loopback. */
export async function startSubject(name: SubjectName) {
  const postgres = name === 'postgres' ? await startPostgres() : null
  const folder = mkdtempSync(join(tmpdir(), 'wandplay-bench-'))
  const program = name === 'floor' ? join(BUILT, 'floor.mjs') : 'apps/server/dist/wandplay.js'
  const child = fork(program, ['serve'], {
    execArgv: ['--expose-gc', '--import', pathToFileURL(join(BUILT, 'probe.mjs')).href],
    env: {
      PORT: '0',
      DATABASE_URL: postgres?.url ?? '',
      WANDPLAY_DATA: folder,
      WANDPLAY_RATE_LIMITS: 'off',
      ROUNDS: String(ROUNDS),
    },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  })
  const exited = once(child, 'exit')
  const [greeting] = await Promise.race([once(child.stdout ?? child, 'data'), exited])
  const url = /http:\S+/.exec(String(greeting))?.[0]
  if (!url) throw new Error(`The ${name} server did not start`)

  return {
    name,
    url,
    async sample({ collect = false } = {}) {
      child.send(collect)
      const [sample] = await once(child, 'message')
      return { ...(sample as Sample), databaseCpu: postgres ? await cpuOfTree(postgres.pid()) : 0 }
    },
    async stop() {
      child.disconnect()
      await exited
      await postgres?.stop()
      rmSync(folder, { recursive: true })
    },
  }
}

export type Subject = Awaited<ReturnType<typeof startSubject>>
