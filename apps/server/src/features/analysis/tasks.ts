import type { Analysis } from '@wandplay/bots'
import type { Variant } from '../../core/solutions/tasks.ts'
import { analystOf } from '../../core/solutions/tasks.ts'
import { isShort, task } from '../../platform/workers/task.ts'

const opened = new Map<string, Analysis>()

/** The duel and its review travel as JSON. */
export const reviewDuel = task(
  'review',
  (input: Variant & { values: Float32Array; duel: string; names: string[] }) => {
    const { discipline, variant, values, duel, names } = input
    const key = `${discipline} ${variant}`
    const analysis = opened.get(key) ?? analystOf(discipline).open(variant, values)
    opened.set(key, analysis)
    return JSON.stringify(analysis.review(JSON.parse(duel), names))
  },
  ({ duel }) => isShort(duel),
)
