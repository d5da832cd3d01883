import type { FollowedMatch } from '@wandplay/client'
import { useEffect, useState, useSyncExternalStore } from 'react'
import { server } from './server.ts'

const never = () => () => {}

/** Follows a match for as long as the page shows it. Null on the first render. */
export function useFollowedMatch(id: string) {
  const [match, setMatch] = useState<FollowedMatch | null>(null)
  useEffect(() => {
    const followed = server.follow(id)
    setMatch(followed)
    // A phone that slept may still believe in a socket that died meanwhile.
    const wake = () => document.hidden || followed.refresh()
    document.addEventListener('visibilitychange', wake)
    return () => {
      document.removeEventListener('visibilitychange', wake)
      followed.close()
    }
  }, [id])
  const snapshot = useSyncExternalStore(match?.subscribe ?? never, () => match?.snapshot())
  return match && snapshot ? { match, ...snapshot } : null
}
