interface Seeker {
  playerId: string
  rating: number
  deviation: number
  waitedMs: number
}

const OPENING_WINDOW = 100
const WIDENING_PER_SECOND = 50

/** The rating gap that a seeker accepts: wider for an uncertain rating, and as the wait goes on. */
const windowOf = ({ deviation, waitedMs }: Seeker) =>
  OPENING_WINDOW + deviation + (WIDENING_PER_SECOND * waitedMs) / 1000

/**
 * Pairs neighbours in rating, the closest first, when the window of either covers the gap. A seeker
 * looks past those whom they must be kept apart from.
 */
export function pairUp<Each extends Seeker>(
  seekers: readonly Each[],
  keptApart: (one: string, other: string) => boolean = () => false,
): [Each, Each][] {
  const byRating = seekers.toSorted((one, other) => one.rating - other.rating)
  const neighbours = byRating.flatMap((upper, index) => {
    let lower = byRating[--index]
    while (lower && keptApart(lower.playerId, upper.playerId)) lower = byRating[--index]
    return lower ? [{ lower, upper, gap: upper.rating - lower.rating }] : []
  })
  const paired = new Set<Seeker>()
  const pairs: [Each, Each][] = []
  for (const { lower, upper, gap } of neighbours.sort((one, other) => one.gap - other.gap)) {
    if (paired.has(lower) || paired.has(upper)) continue
    if (gap > Math.max(windowOf(lower), windowOf(upper))) continue
    paired.add(lower).add(upper)
    pairs.push([lower, upper])
  }
  return pairs
}
