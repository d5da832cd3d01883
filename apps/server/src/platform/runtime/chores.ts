import type { Log } from './log.ts'
import type { Time } from './time.ts'

/** The server's background work. A chore that fails is logged and tried again next time. */
export class Chores {
  private readonly cancels = new Map<string, () => void>()
  private readonly running = new Set<Promise<unknown>>()
  private stopped = false

  constructor(
    private readonly time: Time,
    private readonly log: Log,
  ) {}

  /** The wait counts from the end of one run, so a chore never overlaps itself. */
  every(ms: number, name: string, chore: () => unknown) {
    if (this.stopped) return
    const run = async () => {
      const running = Promise.resolve()
        .then(chore)
        // One that is cut short by a stop has not failed.
        .catch((err) => this.stopped || this.log.warn({ err, chore: name }, 'a chore failed'))
      this.running.add(running)
      await running
      this.running.delete(running)
      this.every(ms, name, chore)
    }
    this.cancels.set(name, this.time.after(ms, run))
  }

  async stop() {
    this.stopped = true
    for (const cancel of this.cancels.values()) cancel()
    await Promise.all(this.running)
  }
}
