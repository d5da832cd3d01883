import { markedName, type View } from '@wandplay/protocol'
import { toldApart } from '@wandplay/rules'
import { teamsOf } from './sides.ts'

type Seated = Pick<View, 'seats'>

const and = new Intl.ListFormat('en')

/** More than two seats, and so told by side and by number. */
export const isCrowd = ({ seats }: Seated) => seats.length > 2

/** Or a right-to-left name would turn the “−9” after it round, in the middle of a sentence. */
const isolated = (name: string) =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name

export const namesOf = ({ seats }: Seated) =>
  toldApart(
    seats.map(({ character, player }) => character ?? markedName(player) ?? 'Open seat'),
  ).map(isolated)

export const listNames = (names: readonly string[], seats: readonly number[]) =>
  and.format(names.filter((_, seat) => seats.includes(seat)))

export const teamsIn = ({ seats }: Seated) => teamsOf(seats.map(({ side }) => side))

export const openSeatsOf = ({ seats }: Seated) =>
  seats.flatMap(({ player }, seat) => (player ? [] : [seat]))

/** Who fights whom, side by side. */
export function duelTitle(match: Seated) {
  const names = namesOf(match)
  return teamsIn(match)
    .map(({ seats }) => listNames(names, seats))
    .join(' vs ')
}

/** Whether the viewer's own seat has left a duel that goes on. */
export const isOut = ({ seat, out }: View) => seat !== null && out.includes(seat)
