import { isDatabaseFailure, isMissingReference } from './violations.ts'

/** A batch that takes this long is on a silent connection or behind a lock, so the next goes ahead. */
const STUCK_MS = 1000

/** A guest who was deleted a moment ago, or a value that the database refuses, is no outage. */
const mayBeOneJobs = (error: unknown) => isMissingReference(error) || !isDatabaseFailure(error)

interface Waiting<Item, Answer> {
  item: Item
  resolve(answer: Answer): void
  reject(error: unknown): void
}

/**
 * Turns many small jobs into few queries: while one batch is with the database, the next gathers.
 * Nothing waits for company, so a quiet server is as prompt as without it. `run` answers in order.
 * After an error that may be one job's own, each is tried alone, so `run` must do all or nothing.
 */
export function inBatches<Item, Answer>(run: (items: Item[]) => Promise<Answer[]>) {
  const waiting: Waiting<Item, Answer>[] = []
  let running = false

  async function settle(batch: Waiting<Item, Answer>[]) {
    try {
      const answers = await run(batch.map(({ item }) => item))
      for (const [index, answer] of answers.entries()) batch[index]?.resolve(answer)
    } catch (error) {
      if (batch.length > 1 && mayBeOneJobs(error)) for (const job of batch) await settle([job])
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
