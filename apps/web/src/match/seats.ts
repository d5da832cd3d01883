import type { View } from '@wandplay/protocol'

type Seated = Pick<View, 'seats'>

const and = new Intl.ListFormat('en')

/** Or a right-to-left name would turn the “−9” after it round, in the middle of a sentence. */
const isolated = (name: string) =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name

export const namesOf = ({ seats }: Seated) =>
  seats.map(({ player }) => isolated(player?.name ?? 'Open seat'))

export const listNames = (names: readonly string[], seats: readonly number[]) =>
  and.format(names.filter((_, seat) => seats.includes(seat)))

/** Who fights whom, side by side, as on a playbill. */
export function billing(match: Seated) {
  const names = namesOf(match)
  const sides = [...new Set(match.seats.map(({ side }) => side))]
  const team = (side: number) => names.filter((_, seat) => match.seats[seat]?.side === side)
  return sides.map((side) => and.format(team(side))).join(' vs ')
}
