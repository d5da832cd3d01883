import { isInPlay } from '../bout.ts'
import type { Match } from './match.ts'

/** How long a move shows that its player is there. */
export const THERE_AFTER_MOVE_MS = 30_000

/** Whether the match can be played, but its clock has yet to start. */
export const isWaiting = ({ turn, wait }: Match) => Boolean(turn && wait)

/** A waiting match can be called off, so a rated one takes no move that could go badly first. */
export const isHeld = (match: Match) => Boolean(match.charter.rated) && isWaiting(match)

export const noteMove = (match: Match, seat: number | undefined, at: number): Match =>
  match.wait && seat !== undefined ? { ...match, wait: match.wait.with(seat, at) } : match

/** The seats that a waiting match still lacks. `isThere` knows what the log does not. */
export function absentSeats(match: Match, now: number, isThere: (player: string) => boolean) {
  const { charter, turn, wait, players } = match
  if (!turn || !wait) return []
  return players.flatMap((player, seat) => {
    const moved = now < (wait[seat] ?? Number.NEGATIVE_INFINITY) + THERE_AFTER_MOVE_MS
    const needed = isInPlay(charter.discipline, turn.bout, seat)
    return needed && !moved && !(player && isThere(player)) ? seat : []
  })
}

/** When the next move stops showing that its player is there, if any still does. */
export function nextLapse({ turn, wait }: Match, now: number) {
  if (!turn || !wait) return null
  const lapses = wait.flatMap((at) => (at === null ? [] : at + THERE_AFTER_MOVE_MS))
  const coming = lapses.filter((at) => at > now)
  return coming.length > 0 ? Math.min(...coming) : null
}
