interface Waiting<Item, Answer> {
  item: Item
  resolve(answer: Answer): void
  reject(error: unknown): void
}

/**
 * Turns many small jobs into few queries: while one batch is with the database, the next gathers.
 * Nothing waits for company, so a quiet server is as prompt as without it. `run` answers in order.
 */
export function inBatches<Item, Answer>(run: (items: Item[]) => Promise<Answer[]>) {
  const waiting: Waiting<Item, Answer>[] = []
  let running = false

  async function drain() {
    const batch = waiting.splice(0)
    try {
      const answers = await run(batch.map(({ item }) => item))
      for (const [index, answer] of answers.entries()) batch[index]?.resolve(answer)
    } catch (error) {
      for (const { reject } of batch) reject(error)
    }
    running = waiting.length > 0
    if (running) setImmediate(drain)
  }

  return (item: Item) => {
    if (!running) setImmediate(drain)
    running = true
    return new Promise<Answer>((resolve, reject) => waiting.push({ item, resolve, reject }))
  }
}
