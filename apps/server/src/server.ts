import { accountRoutes } from './accounts/routes.ts'
import { adminRoutes } from './admin/routes.ts'
import { Chores } from './chores.ts'
import { ControlServer } from './control/control-server.ts'
import { openDatabase } from './database/database.ts'
import { createApp } from './http/app.ts'
import { listen } from './http/listen.ts'
import { ladderRoutes } from './ladder/routes.ts'
import { Limits } from './limits.ts'
import { createLog } from './log.ts'
import { Audience } from './matches/audience.ts'
import { enrolBots } from './matches/bots.ts'
import { matchEvents } from './matches/events.ts'
import { Hall } from './matches/hall.ts'
import { matchRoutes } from './matches/routes.ts'
import { MatchStore } from './matches/store.ts'
import { playerRoutes } from './players/routes.ts'
import { queueEvents } from './queue/events.ts'
import { Queue } from './queue/queue.ts'
import type { Services } from './services.ts'
import type { Settings } from './settings.ts'
import { answerSockets, createSocketServer } from './sockets/socket-server.ts'
import { realTime, type Time } from './time.ts'

/** Puts the parts together, and takes them down again in reverse. */
export async function startServer(settings: Settings, time: Time = realTime) {
  const log = createLog(settings)
  const chores = new Chores(time, log)
  const { db, close: closeDatabase } = await openDatabase(settings, chores, log)
  const app = createApp(settings, db, log)
  const { io, hangUp } = createSocketServer(app.server)
  const audience = new Audience(io, time, chores)
  const store = new MatchStore(db, settings)
  const hall = new Hall({ store, audience, time, log }, chores)
  const limits = new Limits(settings)
  const services: Services = { settings, log, time, db, store, hall, audience, io, limits }
  const queue = new Queue(services, chores)

  playerRoutes(app, services)
  accountRoutes(app, services)
  matchRoutes(app, services)
  ladderRoutes(app, services)
  adminRoutes(app, services)
  answerSockets(io, services, { ...matchEvents(services), ...queueEvents(services, queue) })
  const control = new ControlServer(settings, db)

  async function close() {
    await control.close()
    await chores.stop()
    await queue.close()
    await hall.close()
    hangUp()
    await app.close()
    await closeDatabase()
  }

  try {
    await enrolBots(db)
    await hall.resume()
    await control.open()
    return { ...(await listen(app, settings)), db, close }
  } catch (error) {
    await close()
    throw error
  }
}
