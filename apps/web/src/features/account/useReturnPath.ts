import { useLocation, useSearchParams } from 'wouter'
import { currentPlayer } from '../../data/identity.ts'
import { returnPath } from '../../data/paths.ts'
import { queuedAt, startSeek } from '../queue/seek.ts'

/** What the visitor was about to do when they were asked to sign in. */
export function useReturnPath() {
  const [, navigate] = useLocation()
  const [query] = useSearchParams()
  const next = returnPath(query.get('next'))
  const discipline = queuedAt(next)
  async function goOn() {
    const player = discipline && (await currentPlayer().catch(() => null))
    if (player) startSeek(discipline, player.id)
    navigate(next, { replace: true })
  }
  return { next, queueing: discipline !== undefined, goOn }
}
