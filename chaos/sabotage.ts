import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const HONEST = /(move: \(\w+, \{ match: .*?\) => )(submit\w*)\(/
/**
 * The acknowledgement alone is early. A server that also showed the move, or logged what follows it,
 * would trip up its players in other ways before an audit could name the loss.
 */
const HASTY = '$1((...move) => void setTimeout(() => $2(...move).catch(() => {}), 20))('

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
