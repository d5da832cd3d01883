import { currentSeek, startSeek } from './seek.ts'

const KEY = 'seek'
/** A tab that is restored later must not put its player in a rated duel unasked. */
const RELOAD_MS = 20_000

function keep() {
  const seek = currentSeek()
  if (seek.stage !== 'waiting') return sessionStorage.removeItem(KEY)
  sessionStorage.setItem(KEY, JSON.stringify({ ...seek, leftAt: Date.now() }))
}

/** Takes up the seek that this tab had a moment ago, and leaves word of the next as the page goes. */
export function keepSeekAcrossReloads() {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? 'null')
    sessionStorage.removeItem(KEY)
    addEventListener('pagehide', keep)
    if (kept && Date.now() - kept.leftAt < RELOAD_MS)
      startSeek(kept.discipline, kept.player, kept.since)
  } catch {
    // In a browser that keeps nothing, the seek ends with the page.
  }
}
