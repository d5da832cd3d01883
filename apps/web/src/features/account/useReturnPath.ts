import { useLocation, useSearchParams } from 'wouter'
import { returnPath } from '../../data/paths.ts'
import { queuedAt, startSeek } from '../queue/seek.ts'

/** What the visitor was about to do when they were asked to sign in. */
export function useReturnPath() {
  const [, navigate] = useLocation()
  const [query] = useSearchParams()
  const next = returnPath(query.get('next'))
  const discipline = queuedAt(next)
  function goOn() {
    if (discipline) startSeek(discipline)
    navigate(next, { replace: true })
  }
  return { next, queueing: discipline !== undefined, goOn }
}
