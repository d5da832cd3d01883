import { Chores } from './chores.ts'
import { openDatabase } from './database/database.ts'
import { createApp } from './http/app.ts'
import { listen } from './http/listen.ts'
import { createLog } from './log.ts'
import { Audience } from './matches/audience.ts'
import { enrolBots } from './matches/bots.ts'
import { matchEvents } from './matches/events.ts'
import { Hall } from './matches/hall.ts'
import { matchRoutes } from './matches/routes.ts'
import { MatchStore } from './matches/store.ts'
import { playerRoutes } from './players/routes.ts'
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
  const store = new MatchStore(db)
  const hall = new Hall({ store, audience, time, log }, chores)
  const services: Services = { settings, log, time, db, store, hall, audience }

  playerRoutes(app, services)
  matchRoutes(app, services)
  answerSockets(io, services, matchEvents(services))

  async function close() {
    await chores.stop()
    await hall.close()
    hangUp()
    await app.close()
    await closeDatabase()
  }

  try {
    await enrolBots(db)
    await hall.resume()
    return { ...(await listen(app, settings)), db, close }
  } catch (error) {
    await close()
    throw error
  }
}
