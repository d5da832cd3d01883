import type { PuzzleProgress } from '@wandplay/protocol'

type Daily = PuzzleProgress['daily']

const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' })
const HOUR = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' })

export const tellDay = ({ day }: Daily) => DAY.format(new Date(day))

export function tellTurn({ turnsAt }: Daily) {
  const local = HOUR.format(new Date(turnsAt))
  return local === '00:00' ? 'midnight UTC' : `${local} your time (midnight UTC)`
}

export const tellStreak = ({ streak }: Daily) => `${streak}-day streak`

/** It names no move, so it spoils nothing. */
export function resultToShare(daily: Daily) {
  const outcome = daily.right ? `solved (${tellStreak(daily)})` : 'it beat me'
  return `Wandplay puzzle of ${tellDay(daily)}: ${outcome}. Can you find the move? ${location.origin}/puzzles`
}
