import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { Analysis, Analyst, Library } from '@wandplay/bots'
import { SOLVER_WORKER } from '../installation.ts'
import { readValues, writeValues } from './cache.ts'

interface Listener {
  progress?(done: number): void
  /** The solution is still used, and the next process solves it again. */
  notCached(error: unknown): void
}

/** Each solution comes from memory, else from the cache folder, else from a worker thread. */
export class SolutionLibrary implements Library {
  private readonly shelf = new Map<string, Promise<Analysis>>()
  private readonly workers = new Set<Worker>()
  private closed = false

  constructor(
    private readonly folder: string,
    private readonly listener: Listener,
  ) {}

  consult<Solved extends Analysis>(analyst: Analyst<Solved>, variant: string): Promise<Solved> {
    const file = join(this.folder, `${analyst.discipline}-${variant}-${analyst.edition}.gz`)
    const shelved =
      this.shelf.get(file) ??
      readValues(file)
        .then((values) => analyst.open(variant, values))
        .catch(() => this.solveAnew(analyst, variant, file))
        .catch((error) => {
          this.shelf.delete(file)
          throw error
        })
    this.shelf.set(file, shelved)
    return shelved as Promise<Solved>
  }

  /** Whoever is waiting for a solution is refused. */
  async close() {
    this.closed = true
    await Promise.all([...this.workers].map((worker) => worker.terminate()))
  }

  private async solveAnew(analyst: Analyst, variant: string, file: string) {
    if (this.closed) throw new Error('The library is closed')
    const workerData = { discipline: analyst.discipline, variant }
    const worker = new Worker(SOLVER_WORKER, { workerData, execArgv: [] })
    this.workers.add(worker)
    const values = await new Promise<Float32Array>((resolve, reject) => {
      worker.on('message', (message: number | Float32Array) =>
        typeof message === 'number' ? this.listener.progress?.(message) : resolve(message),
      )
      worker.on('error', reject)
      worker.on('exit', () => reject(new Error('The solver was stopped')))
    }).finally(() => this.workers.delete(worker))
    await writeValues(file, values).catch(this.listener.notCached)
    return analyst.open(variant, values)
  }
}
