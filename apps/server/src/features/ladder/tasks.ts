import type { Chronicle } from '@wandplay/rules/match'
import { isShort, task } from '../../platform/workers/task.ts'

/** One seat's moves, as JSON. */
export const listMoves = task(
  'moves',
  ({ chronicle, seat }: { chronicle: string; seat: number }) =>
    JSON.stringify((JSON.parse(chronicle) as Chronicle).rounds.map(({ moves }) => moves[seat])),
  ({ chronicle }) => isShort(chronicle),
)
