import { useEffect, useState } from 'react'
import styles from './Clock.module.css'

const TICK_MS = 200
const LOW_SECONDS = 5

interface ClockProps {
  /** By this device's clock. */
  endsAt: number
  /** The whole of a round. */
  seconds: number
  /** Whether it is the viewer whose time is running out. */
  yours: boolean
}

/** A taper that burns down with the round. */
export function Clock({ endsAt, seconds, yours }: ClockProps) {
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS)
    return () => clearInterval(timer)
  }, [])
  const left = Math.min(seconds, Math.max(0, (endsAt - now) / 1000))
  const urgent = yours && left <= LOW_SECONDS
  return (
    <div className={styles.clock} data-urgent={urgent}>
      <span className={styles.track}>
        <span className={styles.taper} style={{ width: `${(left / seconds) * 100}%` }} />
      </span>
      <span className={styles.seconds} role="timer" aria-label="Time left">
        {Math.ceil(left)} s
      </span>
      <span className="visually-hidden" aria-live="assertive">
        {urgent && `${LOW_SECONDS} seconds left.`}
      </span>
    </div>
  )
}
