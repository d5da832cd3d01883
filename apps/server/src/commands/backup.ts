import { randomUUID } from 'node:crypto'
import { createWriteStream, renameSync, rmSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import type { Header } from '../features/backup/format.ts'
import { flushPath } from '../platform/database/flush.ts'
import { CommandError } from '../platform/runtime/command-error.ts'
import { countBytes, withProgress } from '../platform/runtime/progress.ts'
import { readSettings } from '../platform/runtime/settings.ts'
import { stopSignal } from '../platform/runtime/stop-signal.ts'
import { homeOf, type Output, runOperation } from './database.ts'

export async function backupCommand(file: string, { overwrite = false }: { overwrite?: boolean }) {
  try {
    await (file === '-' ? toStandardOutput() : toFile(file, overwrite))
  } catch (error) {
    if (error instanceof CommandError) throw error
    throw new CommandError(`the backup failed (${(error as Error).message}); none was saved`)
  }
}

/** Gives a sentence on what was saved, so that a backup of the wrong database shows. */
async function writeTo(open: () => NodeJS.WritableStream) {
  const stopping = new AbortController()
  stopSignal().then(() => stopping.abort())
  const { signal } = stopping
  let header = ''
  async function* noteHeader(output: Output) {
    for await (const chunk of output) {
      if (!header.includes('\n')) header += Buffer.from(chunk)
      yield chunk
    }
  }
  await withProgress('Backing up', (report) =>
    runOperation({ operation: 'backup' }, (output: Output) =>
      pipeline(noteHeader(output), createGzip(), countBytes(report), open(), { signal }),
    ),
  )
  const { newest }: Header = JSON.parse(header.slice(0, header.indexOf('\n')))
  return `Backed up ${homeOf(readSettings(process.env))}, whose newest date is ${newest ?? 'unknown'}.`
}

async function toStandardOutput() {
  if (process.stdout.isTTY) throw new CommandError('a backup is not text; send it to a file')
  console.error(await writeTo(() => process.stdout))
}

/** Written aside and renamed, so that a file of this name is always a whole backup. */
async function toFile(file: string, overwrite: boolean) {
  function assertFree() {
    const found = statSync(file, { throwIfNoEntry: false })
    if (found && !found.isFile()) throw new CommandError(`${file} is not a file; name one`)
    if (found && !overwrite) throw new CommandError(`${file} exists; --overwrite replaces it`)
  }
  assertFree()
  const draft = `${file}.${randomUUID().slice(0, 8)}.draft`
  try {
    const source = await writeTo(() => createWriteStream(draft, { flags: 'wx', mode: 0o600 }))
    flushPath(draft)
    assertFree()
    renameSync(draft, file)
    flushPath(dirname(file))
    console.log(source)
  } finally {
    rmSync(draft, { force: true })
  }
  console.log(`Saved a backup in ${file}. It holds the server’s secrets, so keep it private.`)
}
