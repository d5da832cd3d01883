import { onTestFinished } from 'vitest'

/** Releases a new version of a discipline for one test, as its author would: today's becomes earlier. */
export function raiseVersion(discipline, changes = {}) {
  const before = { earlier: undefined, ...discipline }
  const replaced = Object.fromEntries(Object.keys(changes).map((name) => [name, before[name]]))
  Object.assign(discipline, changes, {
    version: before.version + 1,
    earlier: [{ version: before.version, ...replaced }, ...(before.earlier ?? [])],
  })
  onTestFinished(() => void Object.assign(discipline, before))
}
