import { useLocation, useSearchParams } from 'wouter'
import { queuedAt, startSeek } from '../queue/seek.ts'
import { onwardPath } from './paths.ts'

/** What the visitor was about to do when they were asked to sign in. */
export function useOnward() {
  const [, navigate] = useLocation()
  const [query] = useSearchParams()
  const next = onwardPath(query.get('next'))
  const discipline = queuedAt(next)
  function goOn() {
    if (discipline) startSeek(discipline)
    navigate(next, { replace: true })
  }
  return { next, queueing: discipline !== undefined, goOn }
}
