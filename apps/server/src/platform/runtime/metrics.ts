import { Counter, Gauge, Histogram, Registry } from 'prom-client'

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

  readonly news = new Counter({
    name: 'wandplay_news_total',
    help: 'Hints from other nodes, by kind and by whom they reached: a holder of their match, a stranger to it, or all',
    labelNames: ['kind', 'to'],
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
