// A folder outlives a move to PostgreSQL, and a command without DATABASE_URL would take it for live.
import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CommandError } from '../../platform/runtime/command-error.ts'

const pathIn = (folder: string) => join(folder, 'moved-to-postgresql')

export function noteMove(folder: string) {
  try {
    writeFileSync(pathIn(folder), '')
  } catch {
    // Most servers on PostgreSQL have no such folder, and none needs it.
  }
}

export const forgetMove = (folder: string) => rmSync(pathIn(folder), { force: true })

export function assertNotMoved(folder: string) {
  if (!existsSync(pathIn(folder))) return
  throw new CommandError(
    `the server has left ${folder} for PostgreSQL; give its DATABASE_URL or --settings file, ` +
      `or delete ${pathIn(folder)} to use the old data`,
  )
}
