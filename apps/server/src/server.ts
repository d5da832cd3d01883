import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Feature } from './core/core.ts'
import { createCore } from './core/core.ts'
import { authorise, identify } from './core/players/identity.ts'
import { assertUnrevoked } from './core/players/revocation.ts'
import { FEATURES } from './features/index.ts'
import { drain, GRACE_MS, listen } from './platform/http/listen.ts'
import { addRoutes } from './platform/http/routes.ts'
import { openPlatform } from './platform/platform.ts'
import type { Settings } from './platform/runtime/settings.ts'
import type { Time } from './platform/runtime/time.ts'
import { realTime } from './platform/runtime/time.ts'
import { UnderWay } from './platform/runtime/under-way.ts'
import { answerSockets } from './platform/sockets/answer.ts'

/** Puts the floors together, and takes them down again in reverse. */
export async function startServer(settings: Settings, time: Time = realTime) {
  const features: Feature[] = []
  const core = createCore(await openPlatform(settings, time), features)
  const { app, io, cluster, chores, outbox, database, log } = core
  features.push(...FEATURES.map((feature) => feature(core)))
  const underWay = new UnderWay()

  async function start() {
    for (const feature of features) await feature.mount?.(app)
    const routes = Object.assign({}, ...features.map((feature) => feature.routes))
    const events = Object.assign({}, ...features.map((feature) => feature.events))
    const checks = underWay.counting({
      authorise: authorise.bind(null, core),
      identify: identify.bind(null, core),
      assertUnrevoked: assertUnrevoked.bind(null, core.callerOf),
    })
    addRoutes(app, underWay.counting(routes), checks.authorise)
    answerSockets(core, underWay.counting(events), checks)

    for (const feature of features) await feature.start?.()
    if (settings.DATABASE_URL) await cluster.join(chores)
    await outbox.runLeftOver({ all: cluster.alone })
    return listen(app, settings)
  }

  async function close() {
    const graceOver = AbortSignal.timeout(GRACE_MS)
    const drained = drain(app)
    core.pacer.close()
    await Promise.all([chores.stop(), ...features.map((feature) => feature.close?.())])
    // Lets the last acknowledgements out.
    await nextTurn()
    core.hangUp()
    await Promise.all([drained, cluster.leave()])
    await Promise.all([io.sockets.adapter.close(), core.workers.close()])
    await underWay.finished(graceOver)
    await database.close()
    log.info('stopped')
  }

  try {
    const addresses = await start()
    log.info({ node: cluster.id, url: addresses.url }, 'listening')
    return { ...addresses, ...core, pool: database.pool, features, close }
  } catch (error) {
    await close()
    throw error
  }
}
