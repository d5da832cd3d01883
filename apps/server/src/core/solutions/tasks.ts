import type { MessagePort } from 'node:worker_threads'
import { ANALYSTS, type Analysis, type Analyst } from '@wandplay/bots'
import { task } from '../../platform/workers/task.ts'

export interface Variant {
  discipline: string
  variant: string
}

export function analystOf(discipline: string) {
  const analyst = ANALYSTS.find((each) => each.discipline === discipline)
  if (!analyst) throw new Error(`Nobody solves ${discipline}`)
  return analyst
}

const opened = new Map<string, Analysis>()

/** Opening a solution takes a while, so each thread does it once. */
export function openOnce<Solved extends Analysis>(
  analyst: Analyst<Solved>,
  variant: string,
  values: Float32Array,
) {
  const key = `${analyst.discipline} ${variant}`
  const analysis = opened.get(key) ?? analyst.open(variant, values)
  opened.set(key, analysis)
  return analysis as Solved
}

export const solve = task(
  'solve',
  ({ discipline, variant, progress }: Variant & { progress: MessagePort }) =>
    analystOf(discipline).solve(variant, (done) => progress.postMessage(done)),
)
