import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { flushPath } from './flush.ts'

/** The part of Emscripten's file system that is reached into. PGlite is pinned because of it. */
interface NodeFs {
  realPath(node: unknown): string
  stream_ops: { fsync?(stream: { nfd?: number; node: unknown }): number }
}

/** Built aside and renamed, so that a crash in the first start leaves nothing half made. */
async function createCluster(cluster: string) {
  const draft = `${cluster}.draft`
  fs.rmSync(draft, { recursive: true, force: true })
  fs.mkdirSync(draft, { mode: 0o700 })
  await (await PGlite.create(draft)).close()
  for (const name of fs.readdirSync(draft, { recursive: true, encoding: 'utf8' })) {
    flushPath(join(draft, name))
  }
  fs.renameSync(draft, cluster)
  flushPath(cluster)
  flushPath(dirname(cluster))
}

/** PGlite with commits that reach the disk. As shipped it turns fsync off, and has none to call. */
export async function openDurablePglite(cluster: string) {
  if (!fs.existsSync(cluster)) await createCluster(cluster)
  const withFsync = PGlite.defaultStartParams.filter((param) => param !== '-F')
  const pglite = await PGlite.create(cluster, {
    startParams: [...withFsync, '-c', 'wal_sync_method=fsync'],
  })
  const { NODEFS } = pglite.Module as unknown as { NODEFS: NodeFs }
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    if (nfd === undefined) flushPath(NODEFS.realPath(node))
    else fs.fsyncSync(nfd)
    return 0
  }
  return pglite
}
