import type { Ending, Result } from '../result.ts'
import { type Combatant, lastSideStanding, putOut, seatsInPlay, sidesOf } from './sides.ts'

export function inSeat<T>(seats: readonly T[], seat: number): T {
  const seated = seats[seat]
  if (seated === undefined) throw new RangeError(`There is no seat ${seat}`)
  return seated
}

/** For a question to the game master, who sees the seats numbered from 1. */
export const nameAt = (duelists: readonly { name: string | null }[], seat: number) =>
  inSeat(duelists, seat).name ?? `Seat ${seat + 1}`

interface Skirmish {
  duelists: Combatant[]
  result: Result | null
}

/** The duel without these seats, which ends it if one side is left. */
export function takeOut<Duel extends Skirmish>(
  duel: Duel,
  seats: readonly number[],
  by: Ending,
): Duel {
  const duelists = putOut(duel.duelists, seats, by)
  return { ...duel, duelists, result: lastSideStanding(duelists, by) }
}

/** The part of a `Discipline` that is the same wherever all seats in play move at once. */
export const SKIRMISH = {
  sides: sidesOf,
  result: (duel: Skirmish) => duel.result,
  lockOrder: ({ duelists }: Skirmish) => [seatsInPlay(duelists)],
}
