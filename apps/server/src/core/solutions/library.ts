import { join } from 'node:path'
import { MessageChannel } from 'node:worker_threads'
import type { Analysis, Analyst, Library } from '@wandplay/bots'
import { Outage } from '../../platform/runtime/refusal.ts'
import type { Workers } from '../../platform/workers/workers.ts'
import { readValues, writeValues } from './cache.ts'
import { solve } from './tasks.ts'

interface Listener {
  progress?(done: number): void
  /** The solution is still used, and the next process solves it again. */
  notCached(error: unknown): void
}

/** Each solution comes from memory, else from the cache folder, else from a worker thread. */
export class SolutionLibrary implements Library {
  private readonly shelf = new Map<string, Promise<{ analysis: Analysis; values: Float32Array }>>()
  private readonly closing = new AbortController()

  constructor(
    private readonly folder: string,
    private readonly workers: Workers,
    private readonly listener: Listener,
  ) {}

  async consult<Solved extends Analysis>(analyst: Analyst<Solved>, variant: string) {
    return (await this.fetch(analyst, variant)).analysis as Solved
  }

  /** A solution, with the values from which another thread can open it. */
  fetch(analyst: Analyst, variant: string) {
    const file = join(this.folder, `${analyst.discipline}-${variant}-${analyst.edition}.gz`)
    const open = (values: Float32Array) => ({ analysis: analyst.open(variant, values), values })
    const shelved =
      this.shelf.get(file) ??
      readValues(file)
        .then(open)
        .catch(() => this.solveAnew(analyst, variant, file).then(open))
        .catch((error) => {
          this.shelf.delete(file)
          throw error
        })
    this.shelf.set(file, shelved)
    return shelved
  }

  /** Whoever is waiting for a solution is refused. */
  close() {
    this.closing.abort()
  }

  private async solveAnew({ discipline }: Analyst, variant: string, file: string) {
    if (this.closing.signal.aborted) throw new Outage()
    const { port1, port2: progress } = new MessageChannel()
    port1.on('message', (done) => this.listener.progress?.(done))
    const options = { signal: this.closing.signal, transferList: [progress] }
    const values = await this.workers
      .run(['solver', ''], solve, () => ({ discipline, variant, progress }), options)
      .catch((error) => Promise.reject(options.signal.aborted ? new Outage() : error))
      .finally(() => port1.close())
    await writeValues(file, values).catch(this.listener.notCached)
    return values
  }
}
