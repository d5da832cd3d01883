import { getPriority, setPriority } from 'node:os'
import { Refusal } from '../runtime/refusal.ts'

/** A function that can run in a worker thread, once `worker.ts` lists it. */
export interface Task<Input = never, Output = unknown> {
  name: string
  run(input: Input): Output
  /** Whether this input is so small that a thread would cost more than the work. */
  isLight(input: Input): boolean
}

export const task = <Input, Output>(
  name: string,
  run: (input: Input) => Output,
  isLight: (input: Input) => boolean = () => false,
): Task<Input, Output> => ({ name, run, isLight })

/** This much JSON takes a few milliseconds, whatever is done with it. */
export const isShort = (json: string) => json.length < 32 * 1024

/** An error loses its class between threads, so a refusal travels as its parts. */
export type Outcome<Output> =
  { output: Output } | { refusal: ConstructorParameters<typeof Refusal> }

/** The worker's side. */
export function serveTasks(tasks: Task[]) {
  // Only on Linux is a priority a thread's own, and not the whole process's.
  if (process.platform === 'linux') setPriority(Math.min(19, getPriority() + 10))
  return ({ name, input }: { name: string; input: never }): Outcome<unknown> => {
    const task = tasks.find((each) => each.name === name)
    if (!task) throw new Error(`worker.ts does not list the task "${name}"`)
    try {
      return { output: task.run(input) }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      return { refusal: [error.code, error.message] }
    }
  }
}
