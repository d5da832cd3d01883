import type { Seat } from '@wandplay/rules/wizardly'
import { forSeat } from '../outcomes.ts'
import { Board, SIZE, type Variant } from './board.ts'
import type { Solution } from './solution.ts'
import { workBack } from './solve.ts'

/** Well below the solution's own, so that the reply can profit from what the solution ignores. */
const FLOOR = -7

/**
 * A seat's chance at the opening when it plays the solution, and the other knows that and does its
 * worst. It takes only mixes from the solution, and none of its values.
 */
export function againstBestResponse(solution: Solution, variant: Variant, seat: Seat): number {
  const board = new Board({ ...variant, floor: FLOOR })
  const [perMove, perReply] = seat === 0 ? [SIZE, 1] : [1, SIZE]
  const values = workBack(board, (scores) => {
    const mixesOf = solution.mixesAt(scores)
    const mixes: number[][] = []
    return (payoffs, postures) => {
      mixes[postures] ??= mixesOf(postures)[seat]
      const mix = mixes[postures]
      let worst = 1
      for (let reply = 0; reply < SIZE; reply++) {
        let chance = 0
        for (let move = 0; move < SIZE; move++) {
          chance += (mix[move] ?? 0) * (payoffs[move * perMove + reply * perReply] ?? 0)
        }
        worst = Math.min(worst, forSeat(seat, chance))
      }
      return forSeat(seat, worst)
    }
  })
  return forSeat(seat, values[board.cellOf({ hits: [0, 0], prestige: [0, 0] })] ?? 0)
}
