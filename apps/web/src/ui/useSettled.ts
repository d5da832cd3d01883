import { useEffect, useState } from 'react'

const SETTLE_MS = 250

/** The value, once it has stopped changing for a moment. */
export function useSettled<T>(value: T, delay = SETTLE_MS) {
  const [settled, setSettled] = useState(value)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delay)
    return () => clearTimeout(timer)
  }, [value, delay])
  return settled
}
