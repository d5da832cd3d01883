import { fileURLToPath } from 'node:url'

// `src` and `dist` lie side by side, so these hold for the source and for the bundle.
const near = (path: string) => fileURLToPath(new URL(path, import.meta.url))

export const PGLITE_WORKER = near('../dist/pglite-worker.js')
export const EMPTY_CLUSTER = near('../dist/empty-cluster.tar.gz')
export const TASK_WORKER = near('../dist/worker.js')
export const WEB_CLIENT = near('../../web/dist')
export const MANIFEST = near('../../../package.json')
export const EXAMPLES = near('../../../examples')
export const MIGRATIONS = near('../../../prisma/migrations')
