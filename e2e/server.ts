import { type ChildProcess, execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'

/** Not localhost, so the browser withholds what it would on a home network over plain HTTP. */
export const HOST_NAME = 'wandplay.test'

const COMMAND = fileURLToPath(new URL('../apps/server/dist/wandplay.js', import.meta.url))

/** The built server as a process of its own. It comes back on the same port and folder. */
export class TestServer {
  port = '0'
  private child: ChildProcess | null = null
  private spec?: string

  /** `env` is all the settings there are, so that a developer's own DATABASE_URL is never touched. */
  constructor(
    private readonly env: Record<string, string>,
    private readonly command = COMMAND,
  ) {}

  get url() {
    return `http://${HOST_NAME}:${this.port}`
  }

  private get options() {
    return { cwd: tmpdir(), env: { PATH: process.env.PATH, ...this.env } }
  }

  async start() {
    if (this.child) return
    const child = spawn(this.command, ['serve', '--port', this.port], this.options)
    child.stderr.on('data', (complaint) => process.stderr.write(complaint))
    this.child = child
    child.once('exit', () => {
      this.child = null
    })
    for await (const line of createInterface({ input: child.stdout })) {
      const port = /http:\/\/127\.0\.0\.1:(\d+)/.exec(line)?.[1]
      if (!port) continue
      this.port = port
      child.stdout.resume()
      return
    }
    throw new Error('The server ended before it was ready')
  }

  /** Each file of tests begins on no data, so that none depends on which ran before it. */
  async startFor(spec: string) {
    const data = this.env.WANDPLAY_DATA
    if (data && this.spec && this.spec !== spec) {
      await this.stop()
      await rm(data, { recursive: true })
    }
    this.spec = spec
    await this.start()
  }

  /** Runs another command with the server's settings, and gives what it printed. */
  async run(...args: string[]) {
    return (await promisify(execFile)(this.command, args, this.options)).stdout
  }

  appoint(name: string) {
    return this.run('admin', name)
  }

  async stop() {
    if (!this.child) return
    const exited = once(this.child, 'exit')
    this.child.kill()
    await exited
  }
}
