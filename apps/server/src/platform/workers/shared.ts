import { setTimeout as sleep } from 'node:timers/promises'

/** A busy reader rests this many times as long as a reading took, but never long. */
const REST = 4
const LONGEST_REST_MS = 250

/**
 * For what is the same for everyone. All who ask while one reading is under way share the next, so
 * nobody is given what was read before they asked.
 */
export function sharedReader<Key extends string[], T>(read: (...key: Key) => Promise<T>) {
  const readers = new Map<string, { next?: Promise<T>; rested: Promise<unknown> }>()
  return (...key: Key): Promise<T> => {
    const name = JSON.stringify(key)
    const before = readers.get(name)
    if (before?.next) return before.next
    let began = 0
    const next = Promise.resolve(before?.rested).then(() => {
      reader.next = undefined
      began = performance.now()
      return read(...key)
    })
    const rested = Promise.allSettled([next])
      .then(() => sleep(Math.min(LONGEST_REST_MS, REST * (performance.now() - began))))
      .then(() => readers.get(name) === reader && readers.delete(name))
    const reader: NonNullable<typeof before> = { next, rested }
    readers.set(name, reader)
    return next
  }
}
