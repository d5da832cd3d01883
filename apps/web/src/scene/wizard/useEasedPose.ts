import { useEffect, useRef, useState } from 'react'
import { useReducedMotion } from '../../ui/useMedia.ts'
import { blend, type Pose } from './pose.ts'

const DURATION_MS = 340

/** Quick off the mark, with a little follow-through. */
const ease = (time: number) => 1 + 2.1 * (time - 1) ** 3 + 1.1 * (time - 1) ** 2

/**
 * Moves toward `target` from wherever the body is now, so a new gesture can cut in at any time.
 * This is script and not CSS because the robe is redrawn around the joints.
 */
export function useEasedPose(target: Pose): Pose {
  const still = useReducedMotion()
  const [shown, setShown] = useState(target)
  const latest = useRef(target)

  useEffect(() => {
    const from = latest.current
    if (still || from === target) return
    let start: number | undefined
    let frame = requestAnimationFrame(function step(now) {
      start ??= now
      const time = (now - start) / DURATION_MS
      latest.current = time < 1 ? blend(from, target, ease(time)) : target
      setShown(latest.current)
      if (time < 1) frame = requestAnimationFrame(step)
    })
    return () => cancelAnimationFrame(frame)
  }, [target, still])

  return still ? target : shown
}
