import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { build } from 'esbuild'
import { licencesOf } from './licences.ts'

// Native code, and libraries that load files of their own, cannot be bundled. They are the package's only dependencies.
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'))

const outdir = 'apps/server/dist'
rmSync(outdir, { recursive: true, force: true })

const { metafile } = await build({
  entryPoints: [
    'apps/server/src/wandplay.ts',
    'apps/server/src/platform/database/pglite-worker.ts',
    'apps/server/src/worker.ts',
  ],
  entryNames: '[name]',
  outdir,
  bundle: true,
  metafile: true,
  // So that a command such as `resolve` does not load the server.
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  // jsonc-parser's CommonJS build hides its imports from a bundler.
  alias: { 'jsonc-parser': './packages/rules/node_modules/jsonc-parser/lib/esm/main.js' },
  // The last two are optional to libraries that we use, and are not installed.
  external: [...Object.keys(dependencies), 'pg-native', 'utf-8-validate'],
  banner: {
    js: `import { createRequire as bundleRequire } from 'node:module'
const require = bundleRequire(import.meta.url)`,
  },
})

copyFileSync('apps/server/src/generated/empty-cluster.tar.gz', `${outdir}/empty-cluster.tar.gz`)
writeFileSync(`${outdir}/licences.md`, licencesOf(Object.keys(metafile.inputs)))
