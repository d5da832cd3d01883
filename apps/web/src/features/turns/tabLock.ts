// Web Locks would do this, but a page served over plain HTTP has none.

const PREFIX = 'claim/'
const LIFE_MS = 30_000
/** Long enough for a write to reach the other tabs. */
export const SETTLE_MS = 120

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))

/** True in just one of the tabs that ask at about the same time. */
export async function firstTabTo(what: string) {
  for (const name of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
    const madeAt = Number.parseInt(localStorage.getItem(name) ?? '', 10)
    if (Date.now() - madeAt > LIFE_MS) localStorage.removeItem(name)
  }
  if (localStorage.getItem(PREFIX + what)) return false
  const mark = `${Date.now()} ${Math.random()}`
  localStorage.setItem(PREFIX + what, mark)
  await pause(SETTLE_MS)
  return localStorage.getItem(PREFIX + what) === mark
}
