import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { onTestFinished } from 'vitest'

const WANDPLAY = fileURLToPath(new URL('../dist/wandplay.js', import.meta.url))

/** A process this short would spend more on optimising PGlite's code than on running it. */
const COMMAND = ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering', WANDPLAY]

/** Runs the built command in a process of its own, which ends with the test at the latest. */
export function wandplay(args, env = {}, input = '') {
  const child = spawn(process.execPath, [...COMMAND, ...args], {
    env: { ...process.env, DATABASE_URL: '', PORT: '0', ...env },
  })
  child.stdin.end(input)
  const output = { stdout: '', stderr: '' }
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text
    })
  }
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }))
  const kill = (signal = 'SIGKILL') => {
    child.kill(signal)
    return ended
  }
  onTestFinished(() => kill())
  return { child, output, ended, kill }
}

export async function serve(env) {
  const server = wandplay(['serve'], env)
  const started = await Promise.race([once(server.child.stdout, 'data'), server.ended])
  if (started.stderr !== undefined) throw new Error(`The server did not start: ${started.stderr}`)
  return { ...server, url: /http:\S+/.exec(server.output.stdout)[0] }
}

export const restoreInto = (env, file) =>
  promisify(execFile)(process.execPath, [...COMMAND, 'restore', file], {
    env: { ...process.env, ...env },
  })
