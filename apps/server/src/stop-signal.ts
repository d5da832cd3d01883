import { once } from 'node:events'

const ORPHAN_CHECK_MS = 100

/** Resolves when this process is asked to stop. */
export function stopSignal(): Promise<unknown> {
  const parent = process.ppid
  // npm passes a signal to its shell, and some shells then die without passing it on.
  const orphaned = new Promise<void>((resolve) => {
    if (!process.env.npm_lifecycle_event) return
    setInterval(() => process.ppid !== parent && resolve(), ORPHAN_CHECK_MS).unref()
  })
  return Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM'), orphaned])
}
