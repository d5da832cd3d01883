import { type Solutions, type StudiedDuel, wizardlyAnalyst } from '@wandplay/bots'
import { analystOf, openOnce, type Variant } from '../../core/solutions/tasks.ts'
import { isShort, task } from '../../platform/workers/task.ts'

/** The duel and its review travel as JSON. */
export const reviewDuel = task(
  'review',
  (input: Variant & { values: Float32Array; duel: string; names: string[] }) => {
    const { discipline, variant, values, duel, names } = input
    const analysis = openOnce(analystOf(discipline), variant, values)
    return JSON.stringify(analysis.review(JSON.parse(duel), names))
  },
  ({ duel }) => isShort(duel),
)

/** A player's past duels, each with its chronicle as JSON, and the solutions that they need. */
export interface Past {
  duels: { id: string; seat: number; chronicle: string }[]
  values: [variant: string, values: Float32Array][]
}

/** A task that studies a player's past Wizardly Duels. */
export const pastTask = <Output>(
  name: string,
  study: (duels: StudiedDuel[], solutions: Solutions) => Output,
) =>
  task(
    name,
    ({ duels, values }: Past) =>
      study(
        duels.map(({ chronicle, ...duel }) => ({ ...JSON.parse(chronicle), ...duel })),
        Object.fromEntries(
          values.map(([variant, each]) => [
            variant,
            openOnce(wizardlyAnalyst, variant, each).solution,
          ]),
        ),
      ),
    ({ duels }) => duels.length === 0,
  )
