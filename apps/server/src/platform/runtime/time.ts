export const DAY_MS = 24 * 60 * 60 * 1000

/** The passing of time, handed in so that tests can move it themselves. */
export interface Time {
  now(): number
  /** Runs the task once, after that many milliseconds. Returns a way to call it off. */
  after(ms: number, task: () => void): () => void
}

export const realTime: Time = {
  now: Date.now,
  after(ms, task) {
    const timer = setTimeout(task, ms)
    return () => clearTimeout(timer)
  },
}

/** Stops waiting for the work after that many milliseconds. The work itself goes on. */
export async function within<T>(
  time: Time,
  ms: number,
  work: () => Promise<T>,
  late = () => new Error('Too slow'),
) {
  let cancel = () => {}
  const tooLong = new Promise<never>((_, reject) => {
    cancel = time.after(ms, () => reject(late()))
  })
  try {
    return await Promise.race([work(), tooLong])
  } finally {
    cancel()
  }
}
