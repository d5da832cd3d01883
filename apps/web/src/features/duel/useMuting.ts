import type { Emoted } from '@wandplay/protocol'
import { useState } from 'react'

/** Outlives a page, so that a rematch does not bring the teasing back. */
let mutedLast = false

/** Holds back emotes while muted. One that came meanwhile is not shown afterwards. */
export function useMuting(latest: Emoted | null) {
  const [muted, setMuted] = useState(mutedLast)
  const [missed, setMissed] = useState<Emoted | null>(null)
  function toggleMuted() {
    mutedLast = !muted
    setMuted(!muted)
    setMissed(latest)
  }
  return { emote: muted || latest === missed ? null : latest, muted, toggleMuted }
}
