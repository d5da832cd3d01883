import type { Pair } from './draw.ts'
import { roundsToMeetAll } from './format.ts'

/**
 * A round of a round robin, from 0, by the circle method: the last seed stands still while the rest
 * turn about it. In an odd field that place is the bye. A second cycle swaps the seats.
 */
export function pairLeague(size: number, round: number): Pair[] {
  const cycle = roundsToMeetAll(size)
  const turn = round % cycle
  const seated = (one: number, other: number, swapped = false): Pair =>
    swapped === round >= cycle ? [one, other] : [other, one]
  const circling = Array.from({ length: (cycle - 1) / 2 }, (_, step) =>
    seated((turn + step + 1) % cycle, (turn + cycle - step - 1) % cycle),
  )
  return size % 2 === 1
    ? [...circling, [turn, null]]
    : [seated(turn, cycle, turn % 2 === 1), ...circling]
}
