import type { View } from '@wandplay/protocol'
import { useState } from 'react'
import { useFollowedMatch } from '../../data/useFollowedMatch.ts'

/** Follows one duel after another. The last picture stays until the next has come. */
export function useWatchedDuel(id: string | undefined) {
  const { view = null, error = null, online = true } = useFollowedMatch(id) ?? {}
  const [last, setLast] = useState<View | null>(null)
  if (view && view !== last) setLast(view)
  return { view: view ?? last, error, online }
}
