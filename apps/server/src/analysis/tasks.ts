import type { MessagePort } from 'node:worker_threads'
import { ANALYSTS, type Analysis } from '@wandplay/bots'
import { isShort, task } from '../workers/task.ts'

interface Variant {
  discipline: string
  variant: string
}

function analystOf(discipline: string) {
  const analyst = ANALYSTS.find((each) => each.discipline === discipline)
  if (!analyst) throw new Error(`Nobody solves ${discipline}`)
  return analyst
}

export const solve = task(
  'solve',
  ({ discipline, variant, progress }: Variant & { progress: MessagePort }) =>
    analystOf(discipline).solve(variant, (done) => progress.postMessage(done)),
)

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
