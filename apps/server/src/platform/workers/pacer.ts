import { setTimeout as sleep } from 'node:timers/promises'
import { type Asker, FairQueue } from './fair-queue.ts'

const LEASE_MS = 1000

/** Leaves a place after a rest as long as the work took, with all that followed it in that turn. */
function restAfter(began: number, leave: () => void) {
  setImmediate(() => {
    const ms = performance.now() - began
    if (ms < 1) leave()
    else setTimeout(leave, ms)
  })
}

/**
 * For long work that needs the main thread or the database. It goes in steps, one at a time, and
 * gets at most half of the time. Never wait for it inside a transaction.
 */
export class Pacer {
  private readonly steps = new FairQueue(1, LEASE_MS)
  private readonly idlers = new FairQueue(1, LEASE_MS)

  step<T>(asker: Asker, work: () => T | Promise<T>): Promise<T> {
    return this.paced(this.steps, asker, work)
  }

  /** Works through a list, `size` items a step. A list that short is done at once. */
  async slices<Item, T>(
    asker: Asker,
    items: readonly Item[],
    size: number,
    work: (slice: readonly Item[]) => T | Promise<T>,
  ): Promise<T[]> {
    if (items.length <= size) return items.length > 0 ? [await work(items)] : []
    const done: T[] = []
    for (let start = 0; start < items.length; start += size) {
      done.push(await this.step(asker, () => work(items.slice(start, start + size))))
    }
    return done
  }

  /** For work that nobody waits for. It may take steps of its own, and begins when no other's wait. */
  async last<T>(asker: Asker, work: () => Promise<T>): Promise<T> {
    return this.paced(this.idlers, asker, work, async () => {
      while (this.steps.crowded) await sleep(10)
    })
  }

  close() {
    this.steps.close()
    this.idlers.close()
  }

  private async paced<T>(
    queue: FairQueue,
    asker: Asker,
    work: () => T | Promise<T>,
    before?: () => unknown,
  ) {
    const leave = await queue.enter(asker)
    await before?.()
    const began = performance.now()
    try {
      return await work()
    } finally {
      restAfter(began, leave)
    }
  }
}
