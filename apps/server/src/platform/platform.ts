import { postgresAdapter } from './cluster/adapter.ts'
import { Cluster } from './cluster/cluster.ts'
import { Holdings } from './cluster/holdings.ts'
import { Mail } from './cluster/mail.ts'
import { News } from './cluster/news.ts'
import { openDatabase } from './database/database.ts'
import { JOB_LEASE_MS, Outbox } from './database/outbox.ts'
import { directSql } from './database/sql.ts'
import { createApp } from './http/app.ts'
import { Gate } from './http/gate.ts'
import { Chores } from './runtime/chores.ts'
import { Limits } from './runtime/limits.ts'
import { createLog } from './runtime/log.ts'
import { Metrics } from './runtime/metrics.ts'
import type { Settings } from './runtime/settings.ts'
import type { Time } from './runtime/time.ts'
import { CLUSTER_PINGS, createSocketServer } from './sockets/socket-server.ts'
import { Pacer } from './workers/pacer.ts'
import { Workers } from './workers/workers.ts'

const FORGET_MS = 5 * 60_000

/** What any realtime server needs. None of it knows the game. */
export type Platform = Awaited<ReturnType<typeof openPlatform>>

export async function openPlatform(settings: Settings, time: Time) {
  const log = createLog(settings)
  const chores = new Chores(time, log)
  const database = await openDatabase(settings, chores, log)
  const { db } = database
  const sql = directSql(database.express)
  const limits = new Limits(settings, database.pool)
  // The limiter keeps the machine's own time.
  chores.every(FORGET_MS, 'forget old guesses', () =>
    db.rateCount.deleteMany({ where: { expire: { lt: Date.now() } } }),
  )
  const [metrics, gate] = [new Metrics(), new Gate(settings)]
  const guards = { settings, log, limits, metrics, gate }
  const app = createApp(guards)
  const mail = new Mail({ sql, log })
  const adapter = settings.DATABASE_URL ? postgresAdapter(database, mail, chores, log) : undefined
  const { io, hangUp } = createSocketServer(app.server, adapter)
  const cluster = new Cluster(mail.node, { sql, io, time, log, metrics })
  cluster.once('joined', () => Object.assign(io.engine.opts, CLUSTER_PINGS))
  const holdings = new Holdings({ sql, cluster, mail, chores, log, metrics })
  const outbox = new Outbox({ db, time, log })
  chores.every(JOB_LEASE_MS, 'empty the outbox', () => outbox.runLeftOver())
  return {
    ...guards,
    time,
    chores,
    database,
    db,
    sql,
    outbox,
    app,
    io,
    hangUp,
    cluster,
    holdings,
    news: new News({ io, cluster, holdings, chores }),
    workers: new Workers(),
    pacer: new Pacer(),
  }
}
