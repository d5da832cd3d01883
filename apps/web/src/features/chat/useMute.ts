import { useState } from 'react'

const SETTING = 'chat/muted'
const REMEMBERED = 200

// Where storage is refused, a room stays muted for as long as the page is open.

function recall(): string[] {
  try {
    return JSON.parse(localStorage.getItem(SETTING) ?? '[]')
  } catch {
    return []
  }
}

/** Whether this browser has muted a thread, and so every duel of its series or rematches. */
export function useMute(thread: string) {
  const [threads, setThreads] = useState(recall)
  function setMuted(muted: boolean) {
    const others = recall().filter((each) => each !== thread)
    const next = muted ? [...others, thread].slice(-REMEMBERED) : others
    setThreads(next)
    try {
      localStorage.setItem(SETTING, JSON.stringify(next))
    } catch {}
  }
  return { muted: threads.includes(thread), setMuted }
}
