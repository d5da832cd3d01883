import { type ChildProcess, execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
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

  constructor(private readonly folder: string) {}

  get url() {
    return `http://${HOST_NAME}:${this.port}`
  }

  async start() {
    if (this.child) return
    // Only these settings, so that a developer's own DATABASE_URL is never touched.
    const env = { PORT: this.port, WANDPLAY_DATA: this.folder, WANDPLAY_RATE_LIMITS: 'off' }
    const child = spawn(process.execPath, [COMMAND, 'serve'], { env })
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

  async appoint(name: string) {
    const env = { WANDPLAY_DATA: this.folder }
    await promisify(execFile)(process.execPath, [COMMAND, 'admin', name], { env })
  }

  async stop() {
    if (!this.child) return
    const exited = once(this.child, 'exit')
    this.child.kill()
    await exited
  }
}
