import type { FollowedMatch } from '@wandplay/client'
import { useEffect, useState } from 'react'
import { server } from './server.ts'

/** Follows a match for as long as the page shows it. */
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
  return match
}
