import { DAY_SECONDS } from '@wandplay/protocol'
import { useEffect } from 'react'
import { server } from '../data/server.ts'
import { useNow } from '../ui/useNow.ts'
import styles from './Clock.module.css'
import { dayAndHour, timeLeft } from './durations.ts'

const TICK_MS = 200
const SLOW_TICK_MS = 1000
const PULSE_MS = 1500
const LOW_SECONDS = 5
const SLOW_LOW_SECONDS = 3600

interface ClockProps {
  /** By the server's clock. */
  endsAt: number
  /** The whole of a round. */
  seconds: number
  /** Whether it is the viewer whose time is running out. */
  yours: boolean
  /** Whether the viewer plays, and so loses rounds to a line that has dropped unnoticed. */
  seated: boolean
}

/** A taper that burns down with the round. */
export function Clock({ endsAt, seconds, yours, seated }: ClockProps) {
  const slow = seconds >= DAY_SECONDS
  const now = useNow(slow ? SLOW_TICK_MS : TICK_MS)
  useEffect(() => {
    if (slow || !seated) return
    const timer = setInterval(() => document.hidden || server.pulse.check(), PULSE_MS)
    return () => clearInterval(timer)
  }, [slow, seated])
  const left = Math.min(seconds, Math.max(0, (endsAt - now) / 1000))
  const urgent = yours && left <= (slow ? SLOW_LOW_SECONDS : LOW_SECONDS)
  return (
    <div
      className={styles.clock}
      data-urgent={urgent}
      title={slow ? `Until ${dayAndHour(endsAt)}` : undefined}
    >
      <span className={styles.track}>
        <span className={styles.taper} style={{ width: `${(left / seconds) * 100}%` }} />
      </span>
      <span className={styles.seconds} role="timer" aria-label="Time left">
        {timeLeft(left)}
      </span>
      <span className="visually-hidden" aria-live="assertive">
        {urgent && (slow ? 'Less than an hour left.' : `${LOW_SECONDS} seconds left.`)}
      </span>
    </div>
  )
}
