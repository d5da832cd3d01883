import { useLocation, useSearchParams } from 'wouter'
import { FLAGSHIP } from '../disciplines/registry.ts'
import { QUEUE_PATH, startSeek } from '../queue/seek.ts'
import { onwardPath } from './paths.ts'

/** What the visitor was about to do when they were asked to sign in. */
export function useOnward() {
  const [, navigate] = useLocation()
  const [query] = useSearchParams()
  const next = onwardPath(query.get('next'))
  const queueing = next === QUEUE_PATH
  function goOn() {
    if (queueing) startSeek(FLAGSHIP.id)
    navigate(next, { replace: true })
  }
  return { next, queueing, goOn }
}
