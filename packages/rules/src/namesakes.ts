const collator = new Intl.Collator('en', { sensitivity: 'accent' })

/** A duel's names as its story tells them: one that several seats share takes its seat's number. */
export function toldApart(names: readonly string[]): string[] {
  const isShared = (all: readonly string[], name: string) =>
    all.filter((other) => collator.compare(name, other) === 0).length > 1
  const numbered = (name: string, seat: number) => `${name} ${seat + 1}`
  const told = names.map((name, seat) => (isShared(names, name) ? numbered(name, seat) : name))
  // A third may be called "Ash 2" already.
  return told.some((name) => isShared(told, name)) ? names.map(numbered) : told
}
