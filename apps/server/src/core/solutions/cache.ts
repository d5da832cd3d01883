import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { promisify } from 'node:util'
import { gunzip, gzip } from 'node:zlib'
import { newId } from '../../platform/runtime/ids.ts'

/** Throws if the file is missing or damaged, which gzip's checksum shows. */
export async function readValues(file: string): Promise<Float32Array> {
  const bytes = await promisify(gunzip)(await readFile(file))
  return new Float32Array(new Uint8Array(bytes).buffer)
}

/** Written aside and renamed, since other processes share the folder. */
export async function writeValues(file: string, values: Float32Array) {
  const draft = `${file}.${newId()}.draft`
  await mkdir(dirname(file), { recursive: true })
  try {
    await writeFile(draft, await promisify(gzip)(values))
    await rename(draft, file)
  } finally {
    await rm(draft, { force: true })
  }
}
