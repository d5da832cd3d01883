import equal from 'fast-deep-equal'

const hasFields = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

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
  if (!hasFields(base) || !hasFields(mine) || !hasFields(theirs)) {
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
