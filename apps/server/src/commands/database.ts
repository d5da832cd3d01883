import { existsSync } from 'node:fs'
import { readControlFile } from '../features/control/control-file.ts'
import { assertNotMoved } from '../features/control/moved-file.ts'
import { type Operation, perform } from '../features/control/operations.ts'
import { clusterIn, FolderInUse } from '../platform/database/data-folder.ts'
import { type Database, openDatabase } from '../platform/database/database.ts'
import { ownAddress } from '../platform/http/listen.ts'
import { Chores } from '../platform/runtime/chores.ts'
import { CommandError } from '../platform/runtime/command-error.ts'
import { createLog } from '../platform/runtime/log.ts'
import { Refusal } from '../platform/runtime/refusal.ts'
import { readSettings, type Settings } from '../platform/runtime/settings.ts'
import { realTime } from '../platform/runtime/time.ts'

export type Output = AsyncIterable<Uint8Array | string>

/** Where the data is, without a password. */
export const homeOf = ({ DATABASE_URL, WANDPLAY_DATA }: Settings) =>
  DATABASE_URL?.replace(/password=[^&]*/g, 'password=…').replace(/\/\/.*@/, '//') ?? WANDPLAY_DATA

/** Opens the database for as long as a command needs it. */
export async function withDatabase<T>(
  settings: Settings,
  { update }: { update: boolean },
  task: (database: Database) => Promise<T>,
) {
  const log = createLog(settings)
  const chores = new Chores(realTime, log)
  const database = await openDatabase(settings, chores, log, update)
  try {
    return await task(database)
  } finally {
    await chores.stop()
    await database.close()
  }
}

/** Does an operation in the database, or has the running server do it if that holds the folder. */
export async function runOperation<T>(operation: Operation, take: (output: Output) => Promise<T>) {
  const settings = readSettings(process.env)
  const folder = settings.WANDPLAY_DATA
  if (!settings.DATABASE_URL && !existsSync(clusterIn(folder))) {
    throw new CommandError(`${folder} holds no database; set WANDPLAY_DATA or DATABASE_URL`)
  }
  // The backup before an upgrade must not be what upgrades the database.
  const update = operation.operation !== 'backup'
  try {
    return await withDatabase(settings, { update }, async (database) => {
      if (!settings.DATABASE_URL) assertNotMoved(folder)
      const occasion = { serving: false, linkBase: ownAddress(settings), now: realTime.now() }
      return take(await perform(database, operation, occasion))
    })
  } catch (error) {
    if (error instanceof FolderInUse) return take(await askServer(folder, operation))
    throw error instanceof Refusal ? new CommandError(error.message) : error
  }
}

async function askServer(folder: string, operation: Operation): Promise<Output> {
  const response = await post(folder, operation).catch(() => {
    throw new CommandError(`the Wandplay that is using ${folder} does not answer yet; try again`)
  })
  if (!response.ok || !response.body) throw new CommandError((await response.json()).message)
  return response.body
}

async function post(folder: string, operation: Operation) {
  const { url, secret } = readControlFile(folder)
  const headers = { authorization: secret, 'content-type': 'application/json' }
  return fetch(url, { method: 'POST', headers, body: JSON.stringify(operation) })
}
