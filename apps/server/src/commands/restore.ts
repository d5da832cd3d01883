import { open } from 'node:fs/promises'
import { pipeline, type Readable } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { readBackup } from '../features/backup/format.ts'
import { load } from '../features/backup/load.ts'
import { forgetMove } from '../features/control/moved-file.ts'
import { migrationsNamed } from '../platform/database/migrations.ts'
import { CommandError } from '../platform/runtime/command-error.ts'
import { countBytes, type Report, withProgress } from '../platform/runtime/progress.ts'
import { readSettings } from '../platform/runtime/settings.ts'
import { homeOf, withDatabase } from './database.ts'

export async function restoreCommand(file: string, { overwrite = false }: { overwrite?: boolean }) {
  console.log(await withProgress('Restoring', (report) => restore(file, overwrite, report)))
}

async function restore(file: string, overwrite: boolean, report: Report) {
  const settings = readSettings(process.env)
  const name = file === '-' ? 'standard input' : file
  const input = await openInput(file)
  // An error on the way destroys the last stream, and so reaches whoever is reading that.
  const text = pipeline(input, countBytes(report), createGunzip(), () => {}).setEncoding('utf8')
  try {
    const backup = await readBackup(text, name)
    const migrations = migrationsNamed(backup.header.migrations, name)
    const rows = await withDatabase(settings, { update: false }, async ({ pool }) => {
      const client = await pool.connect()
      return load(client, backup, migrations, overwrite).finally(() => client.release(true))
    })
    if (!settings.DATABASE_URL) forgetMove(settings.WANDPLAY_DATA)
    return `Restored ${rows} rows, as of ${backup.header.takenAt}, to ${homeOf(settings)}.`
  } catch (error) {
    if (error instanceof CommandError) throw error
    throw new CommandError(`cannot restore ${name} (${(error as Error).message})`)
  } finally {
    text.destroy()
    input.destroy()
  }
}

async function openInput(file: string): Promise<Readable> {
  if (file === '-') return process.stdin
  const handle = await open(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new CommandError(
      code === 'ENOENT' ? `there is no ${file}` : `cannot read ${file} (${code})`,
    )
  })
  return handle.createReadStream()
}
