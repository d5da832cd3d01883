// Where storage is refused, a place lasts as long as the page.

const keyOf = (discipline: string) => `tutorial/${discipline}`

/** The very step that this browser was on in a discipline's tutorial. It may be from older lessons. */
export function readBookmark(discipline: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(keyOf(discipline)) ?? 'null')
  } catch {
    return null
  }
}

export function setBookmark(discipline: string, place: unknown) {
  try {
    localStorage.setItem(keyOf(discipline), JSON.stringify(place))
  } catch {}
}
