import {
  type Discipline,
  entrantWith,
  type Result,
  sumOf,
  VERDICT_SCORES,
  verdictFor,
} from '@wandplay/rules'
import {
  applyEntry,
  awaitedSeats,
  type Input,
  type Match,
  openMatch,
  roundDice,
} from '@wandplay/rules/match'
import { inputOf, type Strategy } from './bot.ts'

interface Sparring {
  discipline: Discipline
  /** As a host would send it. */
  setup?: object
  /** One a seat. */
  strategies: readonly Strategy[]
  seed: string
  /** By seat. Whatever is left out is chosen by chance. */
  kits?: readonly unknown[]
  /** The seat that waits for the others to lock. */
  last?: number
}

/** Plays a whole match between strategies, each from its own view, as the server would. */
export function spar({ discipline, setup = {}, strategies, seed, kits, last }: Sparring): Match {
  const roll = roundDice(`choices ${seed}`, [], 0)
  const charter = { id: 'spar', discipline, seed, clock: null, abortable: false }
  let match = openMatch({ ...charter, setup: discipline.setup.parse(setup) })
  const log = (input: Input) => {
    match = applyEntry(match, { ...input, at: 0 })
  }
  for (const seat of strategies.keys()) {
    const entrant = entrantWith(discipline, { kit: kits?.[seat] }, roll)
    log({ type: 'sit', seat, player: `${seat}`, entrant })
  }
  for (;;) {
    const awaited = awaitedSeats(match)
    const seat = awaited.find((each) => each !== last) ?? awaited[0] ?? -1
    const strategy = strategies[seat]
    if (!strategy) return match
    log(inputOf(match, seat, strategy, roll, ''))
  }
}

export const scoreFor = (result: Result | null, side: number) =>
  result ? VERDICT_SCORES[verdictFor(result, side)] : 0

/** Seeded duels between two strategies in seats 0 and 1. */
export function series(sparring: Omit<Sparring, 'seed'>, duels: number) {
  let score = 0
  const lengths: number[] = []
  for (let duel = 0; duel < duels; duel++) {
    const { result, rounds } = spar({ ...sparring, seed: `${duel}` })
    score += scoreFor(result, 0)
    lengths.push(rounds.length)
  }
  lengths.sort((one, other) => one - other)
  const at = (share: number) => lengths[Math.floor(share * (duels - 1))] ?? 0
  const mean = sumOf(lengths) / duels
  return { firstSeatWins: score / duels, rounds: { mean, p10: at(0.1), p90: at(0.9) } }
}
