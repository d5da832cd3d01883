import type { SightingStore } from '@wandplay/client'

// Each sighting has a storage key of its own, written once, so that tabs cannot undo each other.
const PREFIX = 'seen/'

/** In characters, for all duels together: some 600 rounds, and a fifth of what browsers allow. */
export const ROOM = 1_000_000

/** A duel of one's own is kept as if it were this much newer, so that watching does not oust it. */
const OWN_DUEL_MS = 30 * 86_400_000

const folderOf = (match: string) => `${PREFIX}${match}/`
const stampOf = (match: string) => PREFIX + match
const namesUnder = (prefix: string) =>
  Object.keys(localStorage).filter((name) => name.startsWith(prefix))
const sizeOf = (name: string) => name.length + (localStorage.getItem(name)?.length ?? 0)
const keptUntil = (match: string) => Number(localStorage.getItem(stampOf(match)))

/** Forgets other duels, the stalest first, until this much fits. False if it never does. */
function makeRoom(needed: number, match: string) {
  const names = namesUnder(PREFIX)
  let excess = names.reduce((sum, name) => sum + sizeOf(name), needed - ROOM)
  if (excess <= 0) return true
  const matchOf = (name: string) => name.split('/')[1] ?? ''
  const others = [...new Set(names.map(matchOf))].filter((other) => other !== match)
  for (const stale of others.sort((one, other) => keptUntil(one) - keptUntil(other))) {
    for (const name of names.filter((each) => matchOf(each) === stale)) {
      excess -= sizeOf(name)
      localStorage.removeItem(name)
    }
    if (excess <= 0) return true
  }
  return false
}

/** Where storage is refused or full, the page still has what it saw since it was loaded. */
export const sightings: SightingStore = {
  keep(match, key, sighting) {
    const name = folderOf(match) + key
    const text = JSON.stringify(sighting)
    try {
      if (localStorage.getItem(name) !== null) return
      const until = Date.now() + (sighting.of === 'move' ? OWN_DUEL_MS : 0)
      localStorage.setItem(stampOf(match), String(Math.max(until, keptUntil(match))))
      if (makeRoom(name.length + text.length, match)) localStorage.setItem(name, text)
    } catch {}
  },

  read(match) {
    try {
      const texts = namesUnder(folderOf(match)).map((name) => localStorage.getItem(name))
      return texts.flatMap((text) => (text ? JSON.parse(text) : []))
    } catch {
      return []
    }
  },
}
