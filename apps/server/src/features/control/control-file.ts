import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** Where a running server takes operations, and the secret that it asks for. */
interface Control {
  url: string
  secret: string
}

const pathIn = (folder: string) => join(folder, 'control.json')

export const removeControlFile = (folder: string) => rmSync(pathIn(folder), { force: true })

/** Always a new file, since an old one would keep whatever permissions it had. */
export function writeControlFile(folder: string, control: Control) {
  removeControlFile(folder)
  writeFileSync(pathIn(folder), JSON.stringify(control), { mode: 0o600, flag: 'wx' })
}

export const readControlFile = (folder: string): Control =>
  JSON.parse(readFileSync(pathIn(folder), 'utf8'))
