const ORPHAN_CHECK_MS = 100
/** Under npm one Ctrl+C can come twice, from the terminal and from npm. A later one kills. */
const ECHO_MS = 1000

/** Resolves when this process is asked to stop. */
export function stopSignal(): Promise<unknown> {
  const parent = process.ppid
  return new Promise<void>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.on(signal, function heard() {
        resolve()
        setTimeout(() => process.off(signal, heard), ECHO_MS).unref()
      })
    }
    // npm passes a signal to its shell, and some shells then die without passing it on.
    if (!process.env.npm_lifecycle_event) return
    setInterval(() => process.ppid !== parent && resolve(), ORPHAN_CHECK_MS).unref()
  })
}
