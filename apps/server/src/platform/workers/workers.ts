import { availableParallelism } from 'node:os'
import type { MessagePort } from 'node:worker_threads'
import { Tinypool } from 'tinypool'
import { TASK_WORKER } from '../../installation.ts'
import { Outage, Refusal } from '../runtime/refusal.ts'
import { type Asker, FairQueue } from './fair-queue.ts'
import type { Outcome, Task } from './task.ts'

/** At least two, so that one long task never has them all. */
const THREADS = Math.min(4, Math.max(2, availableParallelism() - 1))
const IDLE_MS = 60_000

/** Gives a task's output at once, inside `Workers.around`. */
export type Compute = <Input, Output>(task: Task<Input, Output>, input: Input) => Output

/** The pool of worker threads, which start on first need and end when idle. */
export class Workers {
  private readonly queue = new FairQueue(THREADS)
  private closed = false
  private readonly pool = new Tinypool({
    filename: TASK_WORKER,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
    execArgv: [],
  })

  /** The input is fetched only when a thread is free, so that those who wait hold no memory. */
  run<Input, Output>(
    asker: Asker,
    { name, run, isLight }: Task<Input, Output>,
    fetchInput: () => Input | Promise<Input>,
    options?: { signal: AbortSignal; transferList: MessagePort[] },
  ): Promise<Output> {
    return this.queue.run(asker, async () => {
      const input = await fetchInput()
      if (isLight(input)) return run(input)
      if (this.closed) throw new Outage()
      const outcome: Outcome<Output> = await this.pool
        .run({ name, input }, options)
        .catch((error) => Promise.reject(this.closed ? new Outage() : error))
      if ('refusal' in outcome) throw new Refusal(...outcome.refusal)
      return outcome.output
    })
  }

  /** For an input that is at hand. A light one does not wait. */
  async compute<Input, Output>(asker: Asker, task: Task<Input, Output>, input: Input) {
    return task.isLight(input) ? task.run(input) : this.run(asker, task, () => input)
  }

  /**
   * A transaction must not wait for a thread, since it holds the database. So when it calls for a
   * heavy task it is rolled back, and tried again once the output for that input is known.
   */
  async around<T>(asker: Asker, transaction: (compute: Compute) => Promise<T>): Promise<T> {
    const known = new Map<string, unknown>()
    let wanted: (() => Promise<unknown>) | undefined
    const compute: Compute = (task, input) => {
      if (task.isLight(input)) return task.run(input)
      const key = task.name + (typeof input === 'string' ? input : JSON.stringify(input))
      if (known.has(key)) return known.get(key) as never
      wanted = async () => known.set(key, await this.run(asker, task, () => input))
      throw new Error(`The task "${task.name}" comes first`)
    }
    for (;;) {
      try {
        return await transaction(compute)
      } catch (error) {
        if (!wanted) throw error
        await wanted()
        wanted = undefined
      }
    }
  }

  async close() {
    this.closed = true
    this.queue.close()
    await this.pool.destroy()
  }
}
