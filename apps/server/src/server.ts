import { setImmediate as nextTurn } from 'node:timers/promises'
import { accountJobs } from './accounts/accounts.ts'
import { accountRoutes } from './accounts/routes.ts'
import { adminRoutes } from './admin/routes.ts'
import { SolutionLibrary } from './analysis/library.ts'
import { analysisRoutes } from './analysis/routes.ts'
import { trackBots } from './bot-accounts/presence.ts'
import { botRoutes } from './bot-accounts/routes.ts'
import { Chores } from './chores.ts'
import { postgresAdapter } from './cluster/adapter.ts'
import { Cluster } from './cluster/cluster.ts'
import { conductJobs } from './conduct/acts.ts'
import { blockFinder } from './conduct/blocks.ts'
import { conductRoutes } from './conduct/routes.ts'
import { ControlServer } from './control/control-server.ts'
import { openDatabase } from './database/database.ts'
import { directSql } from './database/sql.ts'
import { forgeRoutes } from './forge/routes.ts'
import { createApp } from './http/app.ts'
import { Gate } from './http/gate.ts'
import { healthRoute } from './http/health.ts'
import { drain, listen } from './http/listen.ts'
import { kitRoutes } from './kits/routes.ts'
import { ladderRoutes } from './ladder/routes.ts'
import { Limits } from './limits.ts'
import { createLog } from './log.ts'
import { Audience } from './matches/audience.ts'
import { enrolBuiltIns } from './matches/built-ins.ts'
import { matchEvents } from './matches/events.ts'
import { Hall } from './matches/hall.ts'
import { matchRoutes } from './matches/routes.ts'
import { MatchStore } from './matches/store.ts'
import { SWEEP_MS, sweep } from './matches/sweep.ts'
import { Metrics, metricsRoute } from './metrics.ts'
import { JOB_LEASE_MS, Outbox } from './outbox.ts'
import { playerRoutes } from './players/routes.ts'
import { callerFinder, sessionJobs } from './players/sessions.ts'
import { keyRoute } from './proof/routes.ts'
import { ensureSigningKey } from './proof/signing-key.ts'
import { queueEvents } from './queue/events.ts'
import { Queue } from './queue/queue.ts'
import { referenceRoutes } from './reference/routes.ts'
import type { Services } from './services.ts'
import type { Settings } from './settings.ts'
import { sharingRoutes } from './sharing/routes.ts'
import { answerSockets } from './sockets/answer.ts'
import { enforceRevocations } from './sockets/revocation.ts'
import { CLUSTER_PINGS, createSocketServer } from './sockets/socket-server.ts'
import { tableEvents } from './tables/events.ts'
import { tableJobs } from './tables/jobs.ts'
import { tableRoutes } from './tables/routes.ts'
import { realTime, type Time } from './time.ts'
import { tokenRoutes } from './tokens/routes.ts'
import { DIRECT_MS, directTournaments, sweepTournaments } from './tournaments/director.ts'
import { tournamentEvents } from './tournaments/events.ts'
import { tournamentRoutes } from './tournaments/routes.ts'
import { turnRoutes } from './turns/routes.ts'
import { keepVigil, VIGIL_MS } from './turns/vigil.ts'
import { Pacer } from './workers/pacer.ts'
import { Workers } from './workers/workers.ts'

const ROUTES = [
  healthRoute,
  metricsRoute,
  playerRoutes,
  accountRoutes,
  tokenRoutes,
  botRoutes,
  matchRoutes,
  turnRoutes,
  analysisRoutes,
  keyRoute,
  ladderRoutes,
  kitRoutes,
  forgeRoutes,
  adminRoutes,
  conductRoutes,
  sharingRoutes,
  tableRoutes,
  tournamentRoutes,
]

/** Puts the parts together, and takes them down again in reverse. */
export async function startServer(settings: Settings, time: Time = realTime) {
  const log = createLog(settings)
  const chores = new Chores(time, log)
  const database = await openDatabase(settings, chores, log)
  const { db, pool, close: closeDatabase } = database
  const sql = directSql(database.express)
  const [limits, metrics] = [new Limits(settings), new Metrics()]
  const outbox = new Outbox({ db, time, log })
  const [gate, workers, pacer] = [new Gate(settings), new Workers(), new Pacer()]
  const basics = { settings, time, log, db, sql, limits, metrics, outbox, gate, workers, pacer }
  const app = createApp(basics)
  const adapter = settings.DATABASE_URL ? postgresAdapter(database, chores, log) : undefined
  const { io, hangUp } = createSocketServer(app.server, adapter)
  const cluster = new Cluster({ ...basics, io })
  cluster.once('joined', () => Object.assign(io.engine.opts, CLUSTER_PINGS))
  const audience = new Audience({ ...basics, io, cluster }, chores)
  const store = new MatchStore(basics)
  const library = new SolutionLibrary(settings.WANDPLAY_CACHE, workers, {
    notCached: (err) => log.warn({ err }, 'a solution could not be cached'),
  })
  const hall = new Hall({ ...basics, store, audience, cluster, library }, chores)
  const callerOf = callerFinder(sql)
  const services: Services = {
    ...basics,
    io,
    cluster,
    audience,
    store,
    hall,
    library,
    callerOf,
    hasBlocked: blockFinder(sql),
  }
  const queue = new Queue(services, chores)
  const control = new ControlServer(settings, database)

  await referenceRoutes(app)
  for (const routes of ROUTES) routes(app, services)
  answerSockets(services, {
    ...matchEvents(services),
    ...queueEvents(services, queue),
    ...tableEvents(services),
    ...tournamentEvents,
  })
  enforceRevocations(services, chores)
  for (const handleJobs of [sessionJobs, accountJobs, conductJobs, tableJobs]) handleJobs(services)
  chores.every(JOB_LEASE_MS, 'empty the outbox', () => outbox.runLeftOver())
  trackBots(services, chores)
  chores.every(VIGIL_MS, 'keep slow clocks', () => keepVigil(services))
  chores.every(SWEEP_MS, 'sweep', () => sweep(services))
  chores.every(SWEEP_MS, 'sweep tournaments', () => sweepTournaments(services))
  chores.every(DIRECT_MS, 'direct tournaments', () => directTournaments(services))

  async function close() {
    const drained = drain(app)
    pacer.close()
    await Promise.all([
      control.close(),
      chores.stop(),
      queue.close(),
      hall.close(),
      library.close(),
    ])
    // Lets the last acknowledgements out.
    await nextTurn()
    hangUp()
    await Promise.all([drained, cluster.leave()])
    await Promise.all([io.sockets.adapter.close(), workers.close()])
    await closeDatabase()
    log.info('stopped')
  }

  try {
    await enrolBuiltIns(db)
    await ensureSigningKey(db)
    if (adapter) await cluster.join(chores)
    await outbox.runLeftOver({ all: cluster.alone })
    await control.open()
    const addresses = await listen(app, settings)
    log.info({ node: cluster.id, url: addresses.url }, 'listening')
    return { ...addresses, ...services, app, pool, close }
  } catch (error) {
    await close()
    throw error
  }
}
