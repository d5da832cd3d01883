import { counted } from '../counted.ts'

export const FORMATS = ['knockout', 'swiss', 'league'] as const
export type Format = (typeof FORMATS)[number]

/** A league's fixtures grow with the square of its field. */
export const mostEntrants = (format: Format) => (format === 'league' ? 40 : 256)

export const MAX_BEST_OF = 9
export const MAX_SWISS_ROUNDS = 15
export const USUAL_ROUND_MINUTES = 7 * 24 * 60
export const MAX_ROUND_MINUTES = 60 * 24 * 60

/** Enough rounds to leave one entrant unbeaten: a knockout's length, and a Swiss's default. */
export const roundsToDecide = (entrants: number) => Math.max(1, Math.ceil(Math.log2(entrants)))

/** With an odd number, each entrant's bye takes one round more. No Swiss can be longer. */
export const roundsToMeetAll = (entrants: number) => entrants - 1 + (entrants % 2)

/** Why a tournament cannot start with these entrants, or null if it can. */
export function obstacleTo(rounds: number | null, entrants: number): string | null {
  if (entrants < 2) {
    return `A tournament needs at least two entrants, and this has ${entrants ? 'one' : 'none'}.`
  }
  const most = roundsToMeetAll(entrants)
  if (rounds === null || rounds <= most) return null
  return (
    `${entrants} entrants can play at most ${counted(most, 'Swiss round')} ` +
    `without meeting twice, not ${rounds}. Wait for more entrants, or play fewer rounds.`
  )
}
