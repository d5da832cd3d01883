import { composeDaily, composePuzzle, mistakesIn, wizardlyAnalyst } from '@wandplay/bots'
import { openOnce } from '../../core/solutions/tasks.ts'
import { task } from '../../platform/workers/task.ts'
import { pastTask } from '../analysis/tasks.ts'

/** A daily puzzle's date, or a run's seed and level. */
export type Recipe = { day: string } | { seed: string; level: number }

export const compose = task(
  'puzzle',
  ({ values, ...recipe }: Recipe & { values: Float32Array }) => {
    const { solution } = openOnce(wizardlyAnalyst, 'level', values)
    return 'day' in recipe
      ? composeDaily(solution, recipe.day)
      : composePuzzle(solution, recipe.seed, recipe.level)
  },
)

export const findMistakes = pastTask('mistakes', mistakesIn)
