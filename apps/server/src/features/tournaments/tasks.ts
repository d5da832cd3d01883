import { type Draw, pairSwiss } from '@wandplay/rules/tournament'
import { task } from '../../platform/workers/task.ts'

/** Its cost grows with the cube of the field. */
export const pairRound = task(
  'pair',
  ({ draw, gone }: { draw: Draw; gone: number[] }) => pairSwiss(draw, new Set(gone)),
  ({ draw }) => draw.size <= 32,
)
