import { counted } from '@wandplay/rules'
import { useNow } from '../../ui/useNow.ts'

function tellWait(seconds: number) {
  if (seconds <= 0) return 'in a moment'
  if (seconds < 100) return `in ${counted(seconds, 'second')}`
  const minutes = Math.round(seconds / 60)
  if (minutes < 100) return `in ${minutes} minutes`
  const hours = Math.round(minutes / 60)
  return hours < 48 ? `in ${hours} hours` : `in ${Math.round(hours / 24)} days`
}

/** "in 8 seconds", until a time by the server's clock. A timer, so it is not read out as it ticks. */
export function Countdown({ to }: { to: number }) {
  const now = useNow(250)
  return (
    <b role="timer" aria-live="off" className="numerals">
      {tellWait(Math.ceil((to - now) / 1000))}
    </b>
  )
}
