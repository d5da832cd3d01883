import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client'
import type { App } from './http/app.ts'
import { hashOf } from './players/sessions.ts'
import { Refusal } from './refusal.ts'
import type { Services } from './services.ts'

/** Counts and times only. No label ever holds an id, a name or a move. */
export class Metrics {
  readonly registry = new Registry()
  private readonly registers = [this.registry]

  readonly events = new Counter({
    name: 'wandplay_socket_events_total',
    help: 'Socket events answered, by name and by "ok" or the error code',
    labelNames: ['event', 'outcome'],
    registers: this.registers,
  })

  readonly requests = new Histogram({
    name: 'wandplay_http_request_seconds',
    help: 'Time to answer an HTTP request',
    labelNames: ['method', 'route', 'status'],
    registers: this.registers,
  })

  readonly commits = new Histogram({
    name: 'wandplay_commit_seconds',
    help: 'Time to commit one group of log entries',
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
    registers: this.registers,
  })

  gauge(name: string, help: string, read: () => number) {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: this.registers,
      collect: () => gauge.set(read()),
    })
  }
}

/** Serves the metrics to whoever has the token. With none set, to nobody. */
export function metricsRoute(app: App, { settings, metrics, hall, io, cluster }: Services) {
  const token = settings.WANDPLAY_METRICS_TOKEN
  if (token) {
    collectDefaultMetrics({ register: metrics.registry })
    metrics.gauge('wandplay_matches_in_memory', 'Matches held in memory', () => hall.size)
    metrics.gauge('wandplay_sockets', 'Connected sockets', () => io.engine.clientsCount)
    metrics.gauge('wandplay_nodes', 'Servers on this database', () => cluster.size)
  }

  app.get('/metrics', async ({ headers }, reply) => {
    if (!token) throw new Refusal(404, 'request.not_found', 'Metrics are off on this server.')
    if (hashOf(headers.authorization ?? '') !== hashOf(`Bearer ${token}`)) {
      throw new Refusal(401, 'auth.required', 'Metrics need the server’s metrics token.')
    }
    return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics())
  })
}
