import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/

function noticeOf(folder: string) {
  const read = (file: string) => readFileSync(join(folder, file), 'utf8').trim()
  const { name, version, license = 'see below', repository } = JSON.parse(read('package.json'))
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
  // The MPL asks that whoever gets the bundle is told where the source is.
  const source = repository ? [`Source: ${repository.url ?? repository}`] : []
  return [`## ${name} - ${version} (${license})`, ...source, ...texts.map(read)].join('\n\n')
}

/** The notices of the packages that these bundled files came from. Vite writes the web client's. */
export function licencesOf(files: string[]) {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []))
  const notices = new Set([...folders].map(noticeOf).sort())
  return `${['# Licences of what the server bundles', ...notices].join('\n\n')}\n`
}
