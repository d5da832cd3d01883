import { counted } from '../counted.ts'

export const FORMATS = ['knockout', 'swiss'] as const
export type Format = (typeof FORMATS)[number]

export const MAX_ENTRANTS = 256
export const MAX_BEST_OF = 9
export const MAX_SWISS_ROUNDS = 15

/** Enough rounds to leave one entrant unbeaten: a knockout's length, and a Swiss's default. */
export const roundsToDecide = (entrants: number) => Math.max(1, Math.ceil(Math.log2(entrants)))

/** With an odd number, each entrant's bye makes room for one round more. */
export const mostSwissRounds = (entrants: number) => entrants - 1 + (entrants % 2)

/** Why a tournament cannot start with these entrants, or null if it can. */
export function obstacleTo(rounds: number | null, entrants: number): string | null {
  if (entrants < 2) {
    return `A tournament needs at least two entrants, and this has ${entrants ? 'one' : 'none'}.`
  }
  const most = mostSwissRounds(entrants)
  if (rounds === null || rounds <= most) return null
  return (
    `${entrants} entrants can play at most ${counted(most, 'Swiss round')} ` +
    `without meeting twice, not ${rounds}. Wait for more entrants, or play fewer rounds.`
  )
}
