import equal from 'fast-deep-equal'
import { isRecord } from './schema.ts'

/**
 * Two edits of the same sheet as one, field by field. A list is one field, since its items have no
 * identity. `clashes` has the path of each field that both changed, where `mine` is taken.
 */
export function mergeEdits(
  base: unknown,
  mine: unknown,
  theirs: unknown,
): { merged: unknown; clashes: string[][] } {
  if (equal(base, mine)) return { merged: theirs, clashes: [] }
  if (equal(base, theirs) || equal(mine, theirs)) return { merged: mine, clashes: [] }
  if (!isRecord(base) || !isRecord(mine) || !isRecord(theirs)) {
    return { merged: mine, clashes: [[]] }
  }
  const fields = Object.keys({ ...theirs, ...mine }).map((key) => ({
    key,
    ...mergeEdits(base[key], mine[key], theirs[key]),
  }))
  const kept = fields.filter(({ merged }) => merged !== undefined)
  return {
    merged: Object.fromEntries(kept.map(({ key, merged }) => [key, merged])),
    clashes: fields.flatMap(({ key, clashes }) => clashes.map((path) => [key, ...path])),
  }
}
