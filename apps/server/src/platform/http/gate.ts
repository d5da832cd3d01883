import type { Settings } from '../runtime/settings.ts'
import { type Asker, FairQueue } from '../workers/fair-queue.ts'

const CALLS_AT_ONCE = 3
/** A call that takes longer is waiting for something, such as its own slow upload. */
const LEASE_MS = 500

/** Lets calls in a few at a time, so that a move never finds many ahead of it at the database. */
export class Gate {
  private readonly queue

  constructor({ WANDPLAY_RATE_LIMITS }: Pick<Settings, 'WANDPLAY_RATE_LIMITS'>) {
    this.queue = WANDPLAY_RATE_LIMITS ? new FairQueue(CALLS_AT_ONCE, LEASE_MS) : null
  }

  /** Gives the way to leave. */
  enter(asker: Asker) {
    return this.queue?.enter(asker) ?? (() => {})
  }
}
