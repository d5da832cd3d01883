import { setTimeout as sleep } from 'node:timers/promises'

// biome-ignore lint/suspicious/noExplicitAny: it stands for a handler of any kind
type Handler = (...args: any[]) => Promise<unknown>

/** Counts the handlers at work. One goes on when its sender has gone, and still needs the database. */
export class UnderWay {
  private running = 0

  counting<Handlers extends Record<string, Handler>>(handlers: Handlers) {
    const counted = Object.entries(handlers).map(([name, handler]) => [
      name,
      async (...args: unknown[]) => {
        this.running++
        try {
          return await handler(...args)
        } finally {
          this.running--
        }
      },
    ])
    return Object.fromEntries(counted) as Handlers
  }

  async finished(giveUp: AbortSignal) {
    while (this.running > 0 && !giveUp.aborted) await sleep(10)
  }
}
