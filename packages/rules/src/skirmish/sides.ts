import type { Ending, Result } from '../result.ts'

export const MAX_SEATS = 12

export interface Seated {
  side?: number | undefined
}

/** A seat that names no side gets its own number, or the next that nobody has. */
export function sidesOf({ duelists }: { duelists: readonly Seated[] }) {
  const taken = new Set(duelists.map(({ side }) => side))
  // Released duels wrap round at eight, and their sides must stay as they were.
  const numbers = Math.max(8, duelists.length)
  return duelists.map(({ side }, seat) => {
    if (side !== undefined) return side
    let free = seat
    while (taken.has(free)) free = (free + 1) % numbers
    taken.add(free)
    return free
  })
}

/** For version 1 of two disciplines, whose seats could thus end up on a side that another had named. */
export const seatsAsSides = ({ duelists }: { duelists: readonly Seated[] }) =>
  duelists.map(({ side }, seat) => side ?? seat)

export interface Combatant {
  side: number
  /** Why the seat is out of the duel, or null while it is in. */
  out: Ending | null
}

/** Every one of these owes a move each round, even if all that it can do is wait. */
export const seatsInPlay = (combatants: readonly Combatant[]) =>
  combatants.map((_, seat) => seat).filter((seat) => !combatants[seat]?.out)

export const foesOf = (combatants: readonly Combatant[], seat: number) =>
  seatsInPlay(combatants).filter((other) => combatants[other]?.side !== combatants[seat]?.side)

export const alliesOf = (combatants: readonly Combatant[], seat: number) =>
  seatsInPlay(combatants).filter(
    (other) => other !== seat && combatants[other]?.side === combatants[seat]?.side,
  )

/** Takes these seats out, and leaves the rest of their sides fighting. */
export const putOut = <C extends Combatant>(
  combatants: readonly C[],
  seats: readonly number[],
  by: Ending,
): C[] => combatants.map((each, seat) => (seats.includes(seat) ? { ...each, out: by } : each))

/** The result once at most one side is left. Sides that fall together draw. */
export function lastSideStanding(combatants: readonly Combatant[], by: Ending): Result | null {
  const sides = new Set(combatants.flatMap(({ side, out }) => (out ? [] : [side])))
  const [winner = null] = sides
  return sides.size > 1 ? null : { winner, by }
}

/** Each side's mean share of its health left, in the order that the sides sit. The fallen count as 0. */
export function sharesBySide<C extends Combatant>(
  combatants: readonly C[],
  shareLeft: (combatant: C) => number,
) {
  const meanOf = (members: readonly C[]) =>
    members.reduce((sum, each) => sum + (each.out ? 0 : shareLeft(each)), 0) / members.length
  return new Map(
    combatants.map(({ side }) => [side, meanOf(combatants.filter((each) => each.side === side))]),
  )
}

/** At the round limit the side with the greatest share wins. */
export function healthiestSide<C extends Combatant>(
  combatants: readonly C[],
  shareLeft: (combatant: C) => number,
): Result {
  const shares = sharesBySide(combatants, shareLeft)
  const [sides, means] = [[...shares.keys()], [...shares.values()]]
  // Shares are fractions, whose sums can differ in the last bit where they are really equal.
  const best = sides.filter((_, index) => Math.max(...means) - (means[index] ?? 0) < 1e-9)
  return { winner: best.length === 1 ? (best[0] ?? null) : null, by: 'limit' }
}
