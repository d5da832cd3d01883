import { pipeline } from 'node:stream/promises'
import { CommandError } from '../../platform/runtime/command-error.ts'

/** Writes to standard output. A reader that leaves early, as `head` does, is no fault. */
export async function print(texts: Iterable<string> | AsyncIterable<string>): Promise<void> {
  try {
    await pipeline(texts, process.stdout, { end: false })
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error
    if (error.code !== 'EPIPE') throw new CommandError(`standard output: ${error.message}`)
  }
}
