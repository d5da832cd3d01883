/** One list of the feed, in order. With `more`, it has earlier items that are not yet read. */
interface Strand<Item> {
  items: readonly Item[]
  more: boolean
}

/** Two lists as one, by time. It goes back only as far as both are known, so that it has no gaps. */
export function weave<One extends { at: string }, Other extends { at: string }>(
  one: Strand<One>,
  other: Strand<Other>,
) {
  const known = [one, other].map(({ items, more }) => (more && items[0]?.at) || '').sort()[1] ?? ''
  return [...one.items, ...other.items]
    .filter(({ at }) => at >= known)
    .sort((first, second) => Date.parse(first.at) - Date.parse(second.at))
}
