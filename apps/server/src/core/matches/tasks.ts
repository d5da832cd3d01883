import { BOTS } from '@wandplay/bots'
import type { Chronicle } from '@wandplay/rules/match'
import { task } from '../../platform/workers/task.ts'

/** `bot` is a place in `BOTS`. */
export const ponder = task('ponder', ({ bot, puzzle }: { bot: number; puzzle: unknown }) =>
  BOTS[bot]?.ponder?.(puzzle),
)

/** Cuts a chronicle's JSON into rounds, which can be parsed a few at a time. */
export const splitChronicle = task('split', (text: string) => {
  const { rounds, ...rest }: Chronicle = JSON.parse(text)
  return { rest, rounds: rounds.map((round) => JSON.stringify(round)) }
})
