import { createReadStream } from 'node:fs'
import { getSystemErrorMap } from 'node:util'
import { CommandError } from '../../platform/runtime/command-error.ts'

const MAX_FILE_MIB = 16

export function titleOfFile(file: string): string {
  if (file === '-') return 'standard input'
  return /^\P{Cc}+$/u.test(file) ? file : JSON.stringify(file)
}

/** The text of a file named on the command line, where `-` is standard input. */
export async function readTextFile(file: string, mib = MAX_FILE_MIB): Promise<string> {
  const refusal = (cause: string) => new CommandError(`${titleOfFile(file)}: ${cause}`)
  const chunks: Buffer[] = []
  let size = 0
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      size += chunk.length
      if (size > mib * 2 ** 20) throw refusal(`larger than ${mib} MiB; split it`)
      chunks.push(chunk)
    }
  } catch (error) {
    if (!isSystemError(error)) throw error
    if (error.code === 'EISDIR') throw refusal('this is a folder; name a file in it')
    throw refusal(getSystemErrorMap().get(error.errno)?.[1] ?? error.message)
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks))
  } catch {
    throw refusal('this is not UTF-8 text; save it with the UTF-8 encoding')
  }
}

const isSystemError = (error: unknown): error is NodeJS.ErrnoException & { errno: number } =>
  error instanceof Error && 'errno' in error
