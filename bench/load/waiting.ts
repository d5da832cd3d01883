import pMap from 'p-map'

const PATIENCE_MS = 45_000
const AT_ONCE = 50

/** Bounds a wait for the server. `p-timeout` would make an error, stack and all, for every round. */
export function inTime<T>(what: string, waiting: Promise<T>) {
  return new Promise<T>((resolve, reject) => {
    const giveUp = () => reject(new Error(`${what} took over ${PATIENCE_MS / 1000} s`))
    const timer = setTimeout(giveUp, PATIENCE_MS)
    waiting.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

const interrupted = new Promise<never>((_, reject) => {
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => reject(new Error('stopped')))
})
interrupted.catch(() => {})

/** Fails at Ctrl-C, so that the caller stops its servers and deletes their data. */
export const unlessInterrupted = <T>(task: Promise<T>) => Promise.race([task, interrupted])

/** Runs a task for each item, a few at a time, as a crowd comes through a door. */
export const fewAtOnce = <Item, T>(items: Item[], task: (item: Item) => Promise<T>) =>
  pMap(items, task, { concurrency: AT_ONCE })

export const upTo = (count: number) => Array.from({ length: count }, (_, n) => n)
