import type { FollowedMatch } from '@wandplay/client'
import { useEffect, useState, useSyncExternalStore } from 'react'
import { server } from './server.ts'

const never = () => () => {}

/**
 * Follows a match for as long as the page shows it. Null on the first render. Only a page on which
 * it can be `played` counts as its player's being there.
 */
export function useFollowedMatch(id: string | undefined, { played = false } = {}) {
  const [match, setMatch] = useState<FollowedMatch | null>(null)
  useEffect(() => {
    if (id === undefined) return
    const isHidden = () => !played || document.hidden
    const followed = server.follow(id, { hidden: isHidden() })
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
    }
  }, [id, played])
  const snapshot = useSyncExternalStore(match?.subscribe ?? never, () => match?.snapshot())
  return match && snapshot ? { match, ...snapshot } : null
}
