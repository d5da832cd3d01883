import { isMissingReference } from './violations.ts'

/** A batch that takes this long is on a silent connection or behind a lock, so the next goes ahead. */
const STUCK_MS = 1000

interface Waiting<Item, Answer> {
  item: Item
  resolve(answer: Answer): void
  reject(error: unknown): void
}

/**
 * Turns many small jobs into few queries: while one batch is with the database, the next gathers.
 * Nothing waits for company, so a quiet server is as prompt as without it. `run` answers in order.
 * After an error that may be one job's own, each is tried alone.
 */
export function inBatches<Item, Answer>(
  run: (items: Item[]) => Promise<Answer[]>,
  mayBeOwn = (_error: unknown) => false,
) {
  const waiting: Waiting<Item, Answer>[] = []
  let running = false

  async function settle(batch: Waiting<Item, Answer>[]) {
    try {
      const answers = await run(batch.map(({ item }) => item))
      for (const [index, answer] of answers.entries()) batch[index]?.resolve(answer)
    } catch (error) {
      // A guest who was deleted a moment ago must fail alone.
      if (batch.length > 1 && (isMissingReference(error) || mayBeOwn(error)))
        for (const job of batch) await settle([job])
      else for (const { reject } of batch) reject(error)
    }
  }

  async function drain() {
    await new Promise((goOn) => {
      const timer = setTimeout(goOn, STUCK_MS)
      settle(waiting.splice(0)).then(() => goOn(clearTimeout(timer)))
    })
    running = waiting.length > 0
    if (running) setImmediate(drain)
  }

  return (item: Item) => {
    if (!running) setImmediate(drain)
    running = true
    return new Promise<Answer>((resolve, reject) => waiting.push({ item, resolve, reject }))
  }
}
