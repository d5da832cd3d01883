import { closeSync, existsSync, mkdirSync, openSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
// Pinned: version 1.6 crashes Node 20 as it loads.
import { tryLock } from 'fs-native-extensions'
import { CommandError } from '../runtime/command-error.ts'

/** The PostgreSQL inside PGlite. Its files open under no other major version. */
export const POSTGRES_MAJOR = '19'

export const clusterIn = (folder: string) => join(folder, 'pglite')

export class FolderInUse extends CommandError {}

/**
 * Claims a data folder for this process, since two PGlites on one folder lose rows.
 * The operating system holds the lock, so a crash releases it.
 */
export function claimDataFolder(folder: string) {
  const cluster = clusterIn(folder)
  const versionFile = join(cluster, 'PG_VERSION')
  const major = existsSync(versionFile) ? readFileSync(versionFile, 'utf8').trim() : POSTGRES_MAJOR
  if (major !== POSTGRES_MAJOR) {
    throw new CommandError(
      `${folder} holds a PostgreSQL ${major} database, and this Wandplay embeds ${POSTGRES_MAJOR}; ` +
        'run "wandplay backup" with the Wandplay that wrote it, move the folder aside, ' +
        'and run "wandplay restore" with this one',
    )
  }

  const lock = openLockFile(folder)
  if (!tryLock(lock)) {
    closeSync(lock)
    throw new FolderInUse(
      `another Wandplay is using ${folder}; stop it, or set WANDPLAY_DATA to another folder`,
    )
  }
  return { cluster, release: () => closeSync(lock) }
}

function openLockFile(folder: string) {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    // Windows locks no file that is open only for appending.
    return openSync(join(folder, 'lock'), 'a+')
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    throw new CommandError(`cannot write to ${folder} (${code}); set WANDPLAY_DATA to a folder`)
  }
}
