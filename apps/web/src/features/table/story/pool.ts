/** The notation with one more die of a kind, such as `d6`. */
export function withDie(typed: string, die: string) {
  const same = new RegExp(`(^|\\+)(\\s*)(\\d*)${die}(?=\\s*(?:[+−-]|$))`, 'i')
  if (same.test(typed)) {
    return typed.replace(
      same,
      (_, plus, space, count) => `${plus}${space}${Number(count || 1) + 1}${die}`,
    )
  }
  const first = die === 'dF' ? '4dF' : die
  return typed.trim() ? `${typed.trim()} + ${first}` : first
}
