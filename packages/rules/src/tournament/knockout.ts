import type { Draw, Pair } from './draw.ts'

/** The places of a bracket from top to bottom, so that the best seeds meet as late as they can. */
const bracketOf = (rounds: number): number[] =>
  rounds === 0 ? [0] : bracketOf(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed])

/** The next round. An empty place is a bye, which at first falls to the best seeds. */
export function pairKnockout({ rounds, roundCount, size }: Draw): Pair[] {
  const places =
    rounds.at(-1)?.map(({ verdict }) => verdict?.winner ?? null) ??
    bracketOf(roundCount).map((seed) => (seed < size ? seed : null))
  return places.flatMap((seed, place): Pair[] =>
    place % 2 === 0 ? [[seed, places[place + 1] ?? null]] : [],
  )
}
