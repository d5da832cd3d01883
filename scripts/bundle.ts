import { rmSync } from 'node:fs'
import { build } from 'esbuild'
import { UNBUNDLED } from './unbundled.ts'

const outdir = 'apps/server/dist'
rmSync(outdir, { recursive: true, force: true })

await build({
  entryPoints: [
    'apps/server/src/wandplay.ts',
    'apps/server/src/database/pglite-worker.ts',
    'apps/server/src/analysis/solver-worker.ts',
  ],
  entryNames: '[name]',
  outdir,
  bundle: true,
  // So that a command such as `resolve` does not load the server.
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  // jsonc-parser's CommonJS build hides its imports from a bundler.
  alias: { 'jsonc-parser': './apps/server/node_modules/jsonc-parser/lib/esm/main.js' },
  // The last two are optional to libraries that we use, and are not installed.
  external: [...UNBUNDLED, 'pg-native', 'utf-8-validate'],
  banner: {
    js: `import { createRequire as bundleRequire } from 'node:module'
const require = bundleRequire(import.meta.url)`,
  },
})
