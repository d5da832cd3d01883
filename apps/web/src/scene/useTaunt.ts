import type { Emoted } from '@wandplay/protocol'
import { useEffect, useState } from 'react'

const DURATION_MS = 1300

/** The latest emote, for as long as it plays. */
export function useTaunt(emote: Emoted | null): Emoted | null {
  const [finished, setFinished] = useState(emote)
  useEffect(() => {
    const timer = setTimeout(() => setFinished(emote), DURATION_MS)
    return () => clearTimeout(timer)
  }, [emote])
  return emote === finished ? null : emote
}
