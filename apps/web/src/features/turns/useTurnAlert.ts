import type { View } from '@wandplay/protocol'
import { useEffect, useRef } from 'react'
import { withSound } from './sound.ts'

/** Whether the duel on this page waits on the viewer. They are alerted each time that it comes to. */
export function useTurnAlert(view: View) {
  const yourMove = view.choices.length > 0 || Boolean(view.question)
  const turn = yourMove && `${view.round} ${Boolean(view.question)}`
  const opening = useRef(turn)
  // biome-ignore lint/correctness/useExhaustiveDependencies: once a turn, not once a view
  useEffect(() => {
    const arrived = turn === opening.current
    if (!arrived) opening.current = false
    if (turn) withSound(({ alertTo, markSeen }) => (arrived ? markSeen : alertTo)(view))
  }, [turn])
  return yourMove
}
