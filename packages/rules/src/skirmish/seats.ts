import type { Ending, Result } from '../result.ts'
import { type Combatant, lastSideStanding, putOut } from './sides.ts'

export function inSeat<T>(seats: readonly T[], seat: number): T {
  const seated = seats[seat]
  if (seated === undefined) throw new RangeError(`There is no seat ${seat}`)
  return seated
}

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
