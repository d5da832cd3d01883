import type { Payload } from '@wandplay/protocol'

// A move is kept here until the server has answered, so that closing the page does not lose it.
// It names its round and its seat, so the server takes it for no other round and from nobody else.

const PREFIX = 'promised/'

/** Gives a way to forget it. Where storage is refused, the move lasts as long as the page. */
export function promise(move: Payload<'move'>) {
  const name = `${PREFIX}${move.match}/${move.round}`
  try {
    localStorage.setItem(name, JSON.stringify(move))
    return () => localStorage.removeItem(name)
  } catch {}
}

/** Those that any tab has left, each with a way to forget it. */
export function promised(): [Payload<'move'>, () => void][] {
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(PREFIX))
      .map((name) => [JSON.parse(localStorage[name]), () => localStorage.removeItem(name)])
  } catch {
    return []
  }
}
