import type { MessagePort } from 'node:worker_threads'
import { ANALYSTS } from '@wandplay/bots'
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

export const solve = task(
  'solve',
  ({ discipline, variant, progress }: Variant & { progress: MessagePort }) =>
    analystOf(discipline).solve(variant, (done) => progress.postMessage(done)),
)
