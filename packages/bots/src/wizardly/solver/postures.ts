import type { Rank } from '@wandplay/rules'
import {
  bySeat,
  type Duel,
  type Duelist,
  MOVES,
  type Pair,
  wizardly,
} from '@wandplay/rules/wizardly'
import { outcomesIn } from '../outcomes.ts'

// A round's effects do not depend on the scores, only on the duelists' postures: duty, initiative
// modifier and stroke under way. So the rules are asked once for each pair of postures.

/** With 10 HP a hit is one point. */
export const HITS_TO_STUN = 10

export interface Scores {
  /** Hits taken. */
  hits: Pair<number>
  prestige: Pair<number>
}

/** One way that a round can turn out. */
interface Step {
  /** `first * 6 + second`, with moves numbered as in `MOVES`. */
  moves: number
  chance: number
  /** An index into `shifts`. */
  shift: number
  /** The index of the next pair of postures. */
  postures: number
}

export interface Postures {
  /** By pair of postures. */
  steps: Step[][]
  /** Every change that a round can make to the scores. */
  shifts: Scores[]
  indexOf(duelists: Pair<Duelist>): number | undefined
}

const keyOf = (duelists: Pair<Duelist>) =>
  duelists.map(({ duty, initiative, stroke }) => `${duty} ${initiative} ${stroke}`).join(' / ')

/** Numbers things in the order that they are first met. */
function numbering<T>(keyOf: (thing: T) => string) {
  const things: T[] = []
  const indexes = new Map<string, number>()
  function number(thing: T) {
    const key = keyOf(thing)
    if (!indexes.has(key)) indexes.set(key, things.push(thing) - 1)
    return indexes.get(key) ?? 0
  }
  return { things, indexes, number }
}

/** Finds every pair of postures that a duel between these ranks can reach. */
export function explorePostures(ranks: Pair<Rank>): Postures {
  const found = numbering((duel: Duel) => keyOf(duel.duelists))
  const shifts = numbering<Scores>(JSON.stringify)
  const duelists = ranks.map((rank) => ({ hp: HITS_TO_STUN, rank }))
  found.number(wizardly.start(wizardly.setup.parse({ rules: { roundLimit: null }, duelists })))

  const posturesOf = (duel: Duel) =>
    found.number({
      ...duel,
      duelists: bySeat((seat) => ({ ...duel.duelists[seat], prestige: 0, damage: 0 })),
    })
  const shiftOf = ({ duelists }: Duel) =>
    shifts.number({
      hits: bySeat((seat) => duelists[seat].damage),
      prestige: bySeat((seat) => duelists[seat].prestige),
    })

  const pairs = MOVES.flatMap((first) => MOVES.map((second) => [first, second] as const))
  const steps: Step[][] = []
  for (const from of found.things) {
    const outcomesOf = outcomesIn(from)
    steps.push(
      pairs.flatMap((pair, moves) =>
        outcomesOf(pair).map(({ chance, duel }) => ({
          moves,
          chance,
          shift: shiftOf(duel),
          postures: posturesOf(duel),
        })),
      ),
    )
    // Best play never misses a round, but a review must know where one leads.
    for (const move of [...MOVES, null]) {
      for (const { duel } of [...outcomesOf([move, null]), ...outcomesOf([null, move])]) {
        posturesOf(duel)
      }
    }
  }
  return { steps, shifts: shifts.things, indexOf: (pair) => found.indexes.get(keyOf(pair)) }
}
