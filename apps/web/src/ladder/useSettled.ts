import { useEffect, useState } from 'react'

const SETTLE_MS = 250

/** The value, once it has stopped changing for a moment. */
export function useSettled<T>(value: T) {
  const [settled, setSettled] = useState(value)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), SETTLE_MS)
    return () => clearTimeout(timer)
  }, [value])
  return settled
}
