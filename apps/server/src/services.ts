import type { SolutionLibrary } from './analysis/library.ts'
import type { Cluster } from './cluster/cluster.ts'
import type { HasBlocked } from './conduct/blocks.ts'
import type { Db } from './database/database.ts'
import type { Sql } from './database/sql.ts'
import type { Gate } from './http/gate.ts'
import type { Limits } from './limits.ts'
import type { Log } from './log.ts'
import type { Audience } from './matches/audience.ts'
import type { Hall } from './matches/hall.ts'
import type { MatchStore } from './matches/store.ts'
import type { Metrics } from './metrics.ts'
import type { Outbox } from './outbox.ts'
import type { FindCaller } from './players/sessions.ts'
import type { Settings } from './settings.ts'
import type { Io } from './sockets/socket-server.ts'
import type { Time } from './time.ts'
import type { Pacer } from './workers/pacer.ts'
import type { Workers } from './workers/workers.ts'

/** What every part is built from. */
export interface Basics {
  settings: Settings
  log: Log
  time: Time
  db: Db
  sql: Sql
  limits: Limits
  metrics: Metrics
  outbox: Outbox
  gate: Gate
  workers: Workers
  pacer: Pacer
}

/** What routes and socket events have to work with. */
export interface Services extends Basics {
  io: Io
  cluster: Cluster
  store: MatchStore
  hall: Hall
  audience: Audience
  library: SolutionLibrary
  callerOf: FindCaller
  hasBlocked: HasBlocked
}
