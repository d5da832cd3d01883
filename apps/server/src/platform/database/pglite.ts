import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { type Extension, PGlite } from '@electric-sql/pglite'
import { extract } from 'tar'
import { EMPTY_CLUSTER } from '../../installation.ts'
import { flushPath } from './flush.ts'

/** The part of Emscripten's file system that is reached into. PGlite is pinned because of it. */
interface NodeFs {
  realPath(node: unknown): string
  stream_ops: { fsync?(stream: { nfd?: number; node: { mode: number } }): number }
}

/** PostgreSQL would take 128 MB. The system's own cache holds the rest, and can give it back. */
const SMALL_CACHE = ['-c', 'shared_buffers=16MB']

/** Unpacked aside and renamed, so that a crash in the first start leaves nothing half made. */
async function createCluster(cluster: string) {
  const draft = `${cluster}.draft`
  fs.rmSync(draft, { recursive: true, force: true })
  fs.mkdirSync(draft, { mode: 0o700 })
  // Unless it is strict, a file that cannot be written is only a warning.
  await extract({ file: EMPTY_CLUSTER, cwd: draft, strict: true, maxReadSize: 16 * 1024 })
  for (const name of fs.readdirSync(draft, { recursive: true, encoding: 'utf8' })) {
    flushPath(join(draft, name))
  }
  fs.renameSync(draft, cluster)
  flushPath(cluster)
  flushPath(dirname(cluster))
}

function addFsync({ NODEFS }: { NODEFS: NodeFs }) {
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    if (nfd === undefined || node.mode & fs.constants.S_IFDIR) flushPath(NODEFS.realPath(node))
    else fs.fsyncSync(nfd)
    return 0
  }
}

/** Runs before PostgreSQL does, since its recovery from a crash must be flushed too. */
const flushing: Extension = {
  name: 'flushing',
  setup: async (_pglite, options) => ({
    emscriptenOpts: { ...options, preRun: [...options.preRun, addFsync] },
  }),
}

/** PGlite with commits that reach the disk. As shipped it turns fsync off, and has none to call. */
export async function openDurablePglite(cluster: string) {
  if (!fs.existsSync(cluster)) await createCluster(cluster)
  const withFsync = PGlite.defaultStartParams.filter((param) => param !== '-F')
  return PGlite.create(cluster, {
    startParams: [...withFsync, '-c', 'wal_sync_method=fsync', ...SMALL_CACHE],
    extensions: { flushing },
  })
}
