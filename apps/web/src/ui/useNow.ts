import { useEffect, useState } from 'react'
import { server } from '../data/server.ts'

/** The server's time, read again at an interval. */
export function useNow(everyMs: number) {
  const [now, setNow] = useState(server.pulse.now)
  useEffect(() => {
    const timer = setInterval(() => setNow(server.pulse.now()), everyMs)
    return () => clearInterval(timer)
  }, [everyMs])
  return now
}
