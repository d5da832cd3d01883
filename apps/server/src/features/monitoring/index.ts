import pTimeout from 'p-timeout'
import { collectDefaultMetrics } from 'prom-client'
import type { Core, Feature } from '../../core/core.ts'
import { hashOf } from '../../platform/runtime/ids.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'

/** Probes commonly give up after 2 s. */
const ANSWER_MS = 1500

/** The health check, and the metrics for whoever has their token. */
export function monitoringFeature(core: Core): Feature {
  const { settings, metrics, matches, store, io, cluster } = core
  const token = settings.WANDPLAY_METRICS_TOKEN
  if (token) {
    collectDefaultMetrics({ register: metrics.registry })
    metrics.gauge('wandplay_matches_in_memory', 'Matches held in memory', () => matches.size)
    metrics.gauge('wandplay_sockets', 'Connected sockets', () => io.engine.clientsCount)
    metrics.gauge('wandplay_nodes', 'Servers on this database', () => cluster.size)
  }

  return {
    routes: {
      'GET /healthz': () =>
        pTimeout(store.journal.check(), { milliseconds: ANSWER_MS }).catch(() => {
          throw new Refusal('server.unavailable', 'The database is down, or cannot store moves.')
        }),
    },
    mount(app) {
      app.get('/metrics', async ({ headers }, reply) => {
        if (!token) throw new Refusal('request.not_found', 'Metrics are off on this server.')
        if (hashOf(headers.authorization ?? '') !== hashOf(`Bearer ${token}`)) {
          throw new Refusal('auth.required', 'Metrics need the server’s metrics token.')
        }
        return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics())
      })
    },
  }
}
