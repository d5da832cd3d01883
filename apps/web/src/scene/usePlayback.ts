import { useEffect, useState } from 'react'
import { useReducedMotion } from '../ui/useMedia.ts'

export type Phase = 'windUp' | 'strike' | 'impact'

export interface Beat {
  /** Which of the round's exchanges is on stage. */
  exchange: number
  phase: Phase
}

const MOVING: [Phase, number][] = [
  ['windUp', 170],
  ['strike', 300],
  ['impact', 1500],
]
const STILL: [Phase, number][] = [['impact', 2600]]

/**
 * Steps through a round as it is revealed, then gives null. It only drives the picture: a newer
 * round cuts it short, and a round that was over before the page opened is not played.
 */
export function usePlayback(round: number, exchanges: number, pace = 1): Beat | null {
  const phases = useReducedMotion() ? STILL : MOVING
  const [cursor, setCursor] = useState({ round, step: Number.POSITIVE_INFINITY })
  // A replay can come back to a round, and plays it afresh.
  if (cursor.round !== round) setCursor({ round, step: 0 })
  const step = cursor.round === round ? cursor.step : 0
  const exchange = Math.floor(step / phases.length)
  const [phase, duration] = (exchange < exchanges && phases[step % phases.length]) || []

  useEffect(() => {
    if (duration === undefined) return
    const timer = setTimeout(() => setCursor({ round, step: step + 1 }), duration / pace)
    return () => clearTimeout(timer)
  }, [round, step, duration, pace])

  return phase ? { exchange, phase } : null
}
