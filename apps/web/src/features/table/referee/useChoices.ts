import type { ClockName } from '@wandplay/protocol'
import type { Place } from '@wandplay/rules/look'
import { useState } from 'react'

/** How one character takes part in an encounter. What is left out goes by default. */
export interface Part {
  fights?: boolean
  side?: number
  bot?: string
  /** They come in later, if at all. */
  reserve?: boolean
}

/** What the game master last chose for an encounter in one discipline. */
export interface Plan {
  parts?: Record<string, Part>
  rules?: unknown
  clock?: ClockName
  place?: Place
}

interface Choices {
  discipline?: string
  plans?: Record<string, Plan>
}

// Where storage is refused, choices last as long as the page.

function recall(key: string): Choices {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '{}')
  } catch {
    return {}
  }
}

/** The game master's last choices at a table, which this browser remembers. */
export function useChoices(tableId: string) {
  const key = `table/${tableId}`
  const [choices, setChoices] = useState(() => recall(key))
  function choose(change: Choices) {
    const next = { ...choices, ...change }
    setChoices(next)
    try {
      localStorage.setItem(key, JSON.stringify(next))
    } catch {}
  }
  return [choices, choose] as const
}
