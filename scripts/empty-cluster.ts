// Makes the database that a first start unpacks. initdb takes more memory than a small host has.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { create } from 'tar'

const file = 'apps/server/src/generated/empty-cluster.tar.gz'
const cluster = mkdtempSync(join(tmpdir(), 'wandplay-'))
try {
  // A small cache, for the build's own sake.
  await (await PGlite.create(cluster, { initDbStartParams: ['-c', 'shared_buffers=16MB'] })).close()
  mkdirSync(dirname(file), { recursive: true })
  await create({ file, cwd: cluster, gzip: true, portable: true, strict: true }, ['.'])
} finally {
  rmSync(cluster, { recursive: true })
}
