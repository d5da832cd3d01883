import { CLOCKS, type ClockName, DAY_SECONDS, isSlow } from '@wandplay/protocol'
import { counted } from '@wandplay/rules'

/** “30 seconds” or “3 days”, and null for no clock. */
export function roundLength(clock: ClockName) {
  const seconds = CLOCKS[clock]
  if (seconds === null) return null
  if (seconds < DAY_SECONDS) return `${seconds} seconds`
  return counted(seconds / DAY_SECONDS, 'day')
}

/** A challenge's clock, as a list gives it. */
export function tellPace(clock: ClockName) {
  const length = roundLength(clock)
  return length ? `${isSlow(clock) ? 'Slow' : 'Live'}, ${length} a round` : 'No clock'
}

/** A countdown in its two largest units: “2 d 5 h”, “3 h 20 min”, “12 min” or “45 s”. */
export function timeLeft(seconds: number) {
  if (seconds <= 60) return `${Math.max(0, Math.ceil(seconds))} s`
  const minutes = Math.ceil(seconds / 60)
  const hours = Math.floor(minutes / 60)
  const pair = (large: string, small: number, unit: string) =>
    small > 0 ? `${large} ${small} ${unit}` : large
  if (hours >= 24) return pair(`${Math.floor(hours / 24)} d`, hours % 24, 'h')
  return hours > 0 ? pair(`${hours} h`, minutes % 60, 'min') : `${minutes} min`
}

/** “Thu 3 Jan, 14:30”, in the reader's own time zone. */
export const dayAndHour = (at: number) =>
  new Date(at).toLocaleString('en-GB', {
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
  })
