import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const HONEST = /return (this\.journal\.append\((\w+)\));/
/** Moves alone, or another audit would trip over a seat or a resignation first. */
const HASTY =
  "return $2.entry.type === 'move' ? (setTimeout(() => $1.catch(() => {}), 20), true) : $1;"

/** A copy of the built server that acknowledges a move 20 ms before it starts to store it. */
export function sabotage(dist: string) {
  // Beside the original, from where it finds its migrations and packages.
  const copy = mkdtempSync(join(dist, '../.sabotaged-'))
  process.once('exit', () => rmSync(copy, { recursive: true }))
  cpSync(dist, copy, { recursive: true })
  const file = readdirSync(copy)
    .map((name) => join(copy, name))
    .find((path) => HONEST.test(readFileSync(path, 'utf8')))
  if (!file) throw new Error(`The built server has nothing like ${HONEST}`)
  writeFileSync(file, readFileSync(file, 'utf8').replace(HONEST, HASTY))
  return copy
}
