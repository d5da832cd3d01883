import type { FollowedMatch } from '@wandplay/client'
import { useEffect, useState, useSyncExternalStore } from 'react'
import { server } from './server.ts'

const never = () => () => {}

/** A page that has not come for its match by then has been left. */
const UNCLAIMED_MS = 10_000
const awaitingPage = new Map<string, FollowedMatch>()

function claim(id: string) {
  const match = awaitingPage.get(id)
  awaitingPage.delete(id)
  return match
}

/** Keeps a match that has just been made for the page that will show it, which then need not ask. */
export function keepForPage(match: FollowedMatch) {
  awaitingPage.set(match.id, match)
  setTimeout(() => claim(match.id)?.close(), UNCLAIMED_MS)
  return match
}

/**
 * Follows a match for as long as the page shows it. Null on the first render. Only a page on which
 * it can be `played` counts as its player's being there.
 */
export function useFollowedMatch(id: string | undefined, { played = false } = {}) {
  const [match, setMatch] = useState<FollowedMatch | null>(null)
  useEffect(() => {
    if (id === undefined) return
    const isHidden = () => !played || document.hidden
    if (played) server.route(id)
    const made = claim(id)
    if (isHidden()) made?.setHidden(true)
    const followed = made ?? server.follow(id, { hidden: isHidden() })
    setMatch(followed)
    function wake() {
      followed.setHidden(isHidden())
      // A phone that slept may still believe in a socket that died meanwhile.
      if (!document.hidden) followed.refresh()
    }
    document.addEventListener('visibilitychange', wake)
    return () => {
      document.removeEventListener('visibilitychange', wake)
      followed.close()
      if (played) server.route()
    }
  }, [id, played])
  const snapshot = useSyncExternalStore(match?.subscribe ?? never, () => match?.snapshot())
  return match && snapshot ? { match, ...snapshot } : null
}
