import { afterAll, afterEach, beforeAll } from 'vitest'
import { readSettings } from '../src/platform/runtime/settings.ts'
import { startServer } from '../src/server.ts'
import { callers } from './caller.ts'
import { ManualTime } from './manual-time.ts'
import { freshStorage } from './storage.ts'

/** A real server with a real database for one test file, on a clock that the tests move. */
export function testServer(env = {}, prepare = undefined) {
  let storage
  let running
  const time = new ManualTime()
  const { closeAll, ...people } = callers(() => running.url)
  const start = async (PORT) => {
    const quiet = { WANDPLAY_LOG: 'silent', WANDPLAY_RATE_LIMITS: 'off' }
    running = await startServer(readSettings({ PORT, ...quiet, ...storage.env, ...env }), time)
  }

  beforeAll(async () => {
    storage = await freshStorage({ migrated: !prepare })
    await prepare?.(storage.env)
    await start('0')
    // Linux keeps a port out of its draw for a while after a connection. Without one, another
    // listener might be given this port in the middle of a restart.
    await (await fetch(`${running.url}/assets/none`)).text()
  })
  afterEach(closeAll)
  afterAll(async () => {
    await running?.close()
    storage.remove()
  })

  return {
    ...people,
    time,
    get url() {
      return running.url
    },
    get app() {
      return running.app
    },
    get db() {
      return running.db
    },
    get pool() {
      return running.pool
    },
    get log() {
      return running.log
    },
    get limits() {
      return running.limits
    },
    get matches() {
      return running.matches
    },
    get audience() {
      return running.audience
    },
    get players() {
      return running.players
    },
    get features() {
      return running.features
    },
    get gate() {
      return running.gate
    },
    get io() {
      return running.io
    },
    get routes() {
      return running.app.printRoutes()
    },
    get env() {
      return storage.env
    },
    async restart(whileDown = () => {}) {
      await running.close()
      await whileDown()
      await start(new URL(running.url).port)
    },
    /** Makes the database itself refuse to store entries, for as long as the task takes. */
    async whileWritesFail(task) {
      await running.db
        .$executeRaw`ALTER TABLE "Entry" ADD CONSTRAINT broken CHECK (false) NOT VALID`
      try {
        return await task()
      } finally {
        await running.db.$executeRaw`ALTER TABLE "Entry" DROP CONSTRAINT broken`
      }
    },
  }
}
