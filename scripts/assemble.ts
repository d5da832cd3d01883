// Copies what a built server needs at run time, and nothing else, to a folder: the image's content.
import { execSync } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { UNBUNDLED } from './unbundled.ts'

const folder = process.argv[2]
if (!folder) throw new Error('Name the folder to assemble in')

for (const path of ['apps/server/dist', 'apps/web/dist', 'prisma/migrations', 'LICENSE']) {
  cpSync(path, join(folder, path), { recursive: true })
}

const installedVersion = (name: string) =>
  JSON.parse(readFileSync(`apps/server/node_modules/${name}/package.json`, 'utf8')).version
const dependencies = Object.fromEntries(UNBUNDLED.map((name) => [name, installedVersion(name)]))
writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module', dependencies }))
execSync('npm install --ignore-scripts --no-package-lock', { cwd: folder, stdio: 'inherit' })
