import type { Chronicle, PlayedRound } from '@wandplay/rules/match'
import { LRUCache } from 'lru-cache'
import type { Platform } from '../../platform/platform.ts'
import { Outage } from '../../platform/runtime/refusal.ts'
import type { Asker } from '../../platform/workers/fair-queue.ts'
import { isShort, type Task } from '../../platform/workers/task.ts'
import { ROUNDS_A_STEP, readRound } from './rounds.ts'
import { splitChronicle } from './tasks.ts'

const KEPT_BYTES = 32 * 1024 * 1024
const KEPT_MS = 60_000

type Digest = string | Uint8Array

/** Reads finished matches. A chronicle can be megabytes long, so a thread parses it. */
export class Chronicles {
  private readonly digests = new LRUCache<string, Digest, () => Promise<Digest>>({
    maxSize: KEPT_BYTES,
    sizeCalculation: (digest, key) => digest.length + key.length,
    ttl: KEPT_MS,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => context(),
  })

  constructor(private readonly parts: Pick<Platform, 'db' | 'log' | 'workers' | 'pacer'>) {}

  async read(id: string): Promise<Chronicle> {
    const { workers, pacer } = this.parts
    const asker = ['matches', id] as const
    const text = await this.text(asker, id)
    if (isShort(text)) return JSON.parse(text)
    const { rest, rounds } = await workers.compute(asker, splitChronicle, text)
    const read = await pacer.slices(asker, rounds, ROUNDS_A_STEP, (slice) => slice.map(readRound))
    return { ...rest, rounds: read.flat() as PlayedRound[] }
  }

  /** What a task makes of a chronicle and some facts. A chronicle never changes, so it is made once. */
  digest<Facts extends object, Output extends Digest>(
    asker: Asker,
    id: string,
    task: Task<Facts & { chronicle: string }, Output>,
    facts: Facts,
  ) {
    const input = async () => ({ ...facts, chronicle: await this.text(asker, id) })
    const context = () => this.parts.workers.run(asker, task, input)
    const key = JSON.stringify([task.name, id, facts])
    return this.digests.forceFetch(key, { context }) as Promise<Output>
  }

  private async text(asker: Asker, id: string) {
    const { db, pacer, log } = this.parts
    const query = db.$queryRaw<{ text: string }[]>`
      SELECT chronicle::text AS text FROM "Match" WHERE id = ${id}`
    const [row] = await pacer.step(asker, () =>
      query.catch((err) => log.error({ err }, 'the database failed') ?? []),
    )
    if (!row) throw new Outage()
    return row.text
  }
}
