import type { Ending, Result } from '../result.ts'
import {
  type Combatant,
  healthiestSide,
  lastSideStanding,
  putOut,
  seatsInPlay,
  sidesOf,
} from './sides.ts'

export function inSeat<T>(seats: readonly T[], seat: number): T {
  const seated = seats[seat]
  if (seated === undefined) throw new RangeError(`There is no seat ${seat}`)
  return seated
}

/** For a question to the game master, who sees the seats numbered from 1. */
export const nameAt = (duelists: readonly { name: string | null }[], seat: number) =>
  inSeat(duelists, seat).name ?? `Seat ${seat + 1}`

/** The state of a duel for several seats. */
export interface Skirmish<Rules = unknown, Duelist = Combatant> {
  rules: Rules
  /** Rounds played. */
  round: number
  duelists: Duelist[]
  result: Result | null
}

/** What everyone may see of it. */
export type SkirmishScene<Rules, Figure> = Pick<Skirmish<Rules, Figure>, 'rules' | 'duelists'>

/** A duelist who keeps their sheet whole, as the one secret of their seat. */
export interface SheetHolder<Sheet> extends Combatant {
  name: string | null
  veiled: boolean
  sheet: Sheet
}

export const ownSheet = <Sheet>(
  { duelists }: { duelists: SheetHolder<Sheet>[] },
  seat: number,
) => ({
  sheet: inSeat(duelists, seat).sheet,
})

/** The duel with a round more played, which ends it if one side is left or the limit is reached. */
export function afterRound<Rules extends { roundLimit: number | null }, Duelist extends Combatant>(
  { rules, round }: Skirmish<Rules, Duelist>,
  duelists: Duelist[],
  shareLeft: (duelist: Duelist) => number,
): Skirmish<Rules, Duelist> {
  const atLimit = round + 1 === rules.roundLimit
  const result =
    lastSideStanding(duelists, 'defeat') ?? (atLimit ? healthiestSide(duelists, shareLeft) : null)
  return { rules, round: round + 1, duelists, result }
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

/** The duel with one more in it. A foe for the last side standing reopens it, if a round is left. */
export function withComer<Duel extends Skirmish<{ roundLimit: number | null }>>(
  duel: Duel,
  comer: Duel['duelists'][number],
): Duel {
  const duelists = [...duel.duelists, comer]
  const over = duel.round === duel.rules.roundLimit || lastSideStanding(duelists, 'defeat')
  return { ...duel, duelists, result: over ? duel.result : null }
}

/** The part of a `Discipline` that is the same wherever all seats in play move at once. */
export const SKIRMISH = {
  sides: sidesOf,
  admit: <Setup>(setup: Setup) => setup,
  withdraw: takeOut,
  reinforce: <Duel extends Skirmish<{ roundLimit: number | null }>>(duel: Duel, fresh: Duel) =>
    withComer(duel, inSeat(fresh.duelists, duel.duelists.length)),
  result: (duel: Skirmish) => duel.result,
  lockOrder: ({ duelists }: Skirmish) => [seatsInPlay(duelists)],
}
