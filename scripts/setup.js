// Installs and builds, each only when its inputs have changed. This is the one JavaScript file,
// because it has to run before anything that could read TypeScript is installed.
import { execSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import {
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'

// npm runs `prepare` to pack, or to install from git. pnpm runs it too, from inside the install below.
const { npm_lifecycle_event: event, npm_execpath: client = '' } = process.env
if (event === 'prepare' && basename(client).startsWith('pnpm')) process.exit()

const { _PACOTE_NO_PREPARE_: fromGit, npm_config_global_prefix } = process.env
const globally = process.env.npm_config_global || process.env.npm_config_location === 'global'
const linkedFromGit = fromGit && globally && !process.env.npm_config_install_links

// npm hands its own flags down, and `--global` or `--dry-run` is not meant for the build's tools.
for (const name of Object.keys(process.env)) {
  if (/^npm_config_(global|location|prefix|dry_run|json)$/i.test(name)) delete process.env[name]
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)))

const NOT_SOURCE = /^(\..*|node_modules|dist|generated|test|.*\.test\.ts)$/

/** @type {(path: string) => string[]} */
const sourcesIn = (path) =>
  statSync(path).isFile()
    ? [path]
    : readdirSync(path)
        .filter((name) => !NOT_SOURCE.test(name))
        .flatMap((name) => sourcesIn(join(path, name)))

/** @param {{name: string, inputs: string[], outputs: string[], commands: string[]}} step */
function runIfStale({ name, inputs, outputs, commands }) {
  const hash = createHash('sha256')
  for (const file of inputs.flatMap(sourcesIn).sort()) hash.update(file).update(readFileSync(file))
  const fingerprint = hash.digest('hex')
  const stamp = join('node_modules', `.wandplay ${name}`)
  const built = [stamp, ...outputs].every((path) => existsSync(path))
  if (built && readFileSync(stamp, 'utf8') === fingerprint) return

  console.error(`Wandplay: running the ${name}…`)
  rmSync(stamp, { force: true })
  for (const command of commands) run(command)
  writeFileSync(stamp, fingerprint)
}

/** @param {string} command */
function run(command) {
  // `prisma generate` would download a schema engine that it never runs. Any executable stops that.
  const quiet = { CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath }
  try {
    execSync(command, { stdio: ['ignore', 2, 2], env: { ...process.env, ...quiet } })
  } catch {
    console.error(`Wandplay: "${command}" failed.`)
    process.exit(1)
  }
}

const pnpm = `npx --yes ${JSON.parse(readFileSync('package.json', 'utf8')).packageManager}`

const manifests = ['apps', 'packages'].flatMap(sourcesIn).filter((f) => f.endsWith('package.json'))
const everyBuild = ['pnpm-lock.yaml', 'tsconfig.base.json', 'packages']

runIfStale({
  name: 'install',
  inputs: ['pnpm-lock.yaml', 'pnpm-workspace.yaml', 'package.json', ...manifests],
  outputs: ['apps/server/node_modules', 'apps/web/node_modules'],
  commands: [`${pnpm} install --frozen-lockfile --prod=false --config.confirmModulesPurge=false`],
})

runIfStale({
  name: 'database build',
  inputs: ['pnpm-lock.yaml', 'scripts/empty-cluster.ts'],
  outputs: ['apps/server/src/generated/empty-cluster.tar.gz'],
  commands: ['npx tsx scripts/empty-cluster.ts'],
})

runIfStale({
  name: 'server build',
  inputs: [...everyBuild, 'apps/server', 'prisma', 'scripts'],
  outputs: ['apps/server/dist/wandplay.js', 'apps/server/src/generated/prisma'],
  commands: ['npx prisma generate --no-hints', 'npx tsx scripts/bundle.ts'],
})

runIfStale({
  name: 'web build',
  inputs: [...everyBuild, 'apps/web'],
  outputs: ['apps/web/dist/index.html'],
  commands: ['npx vite build apps/web --logLevel warn'],
})

// For `npm install --global GIT_URL`, npm links its temporary clone into place, unpacks the package
// through that link, and deletes the clone. So put a copy there, as its `--install-links` would.
if (linkedFromGit) {
  process.env.npm_config_prefix = npm_config_global_prefix
  // npm would move the link aside, to a name that the install around this one is using.
  unlinkSync(join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'wandplay'))
  run('npm install --global --install-links --ignore-scripts .')
}
