const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', year: 'numeric' })

/** Its spaces do not break, so that a date stays on one line. */
export const dayOf = (time: string | number) => DAY.format(new Date(time)).replaceAll(' ', '\u00a0')

export function ageOf(at: string | number) {
  const minutes = Math.floor((Date.now() - new Date(at).getTime()) / 60_000)
  if (minutes < 1) return 'just now'
  if (minutes < 60) return `${minutes} min ago`
  return minutes < 24 * 60 ? `${Math.floor(minutes / 60)} h ago` : dayOf(at)
}
