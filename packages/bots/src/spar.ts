import { type Dice, type Discipline, entrantWith, sumOf } from '@wandplay/rules'
import {
  applyEntry,
  awaitedSeats,
  type Input,
  judgeMove,
  type Match,
  openMatch,
  roundDice,
  roundOf,
} from '@wandplay/rules/match'
import { type Strategy, viewOfBot } from './bot.ts'

interface Sparring {
  discipline: Discipline
  /** As a host would send it. */
  setup?: object
  /** One a seat. */
  strategies: readonly Strategy[]
  seed: string
}

/** What a strategy does when the match waits on its seat. A move that the rules refuse is a fault. */
export function inputOf(match: Match, seat: number, strategy: Strategy, roll: Dice, salt: string) {
  const view = viewOfBot(match, seat)
  if (view.question) {
    const answer = strategy.answer?.(view, roll) ?? view.question.options[0]
    return { type: 'answer', answer } satisfies Input
  }
  const judgement = judgeMove(match, seat, {
    round: roundOf(match),
    move: strategy.choose(view, roll),
    salt,
  })
  if ('input' in judgement) return judgement.input
  throw new Error(`A bot's move was refused: ${'refusal' in judgement && judgement.refusal.code}`)
}

/** Plays a whole match between strategies, each from its own view, as the server would. */
export function spar({ discipline, setup = {}, strategies, seed }: Sparring): Match {
  const roll = roundDice(`choices ${seed}`, [], 0)
  const charter = { id: 'spar', discipline, seed, clock: null, abortable: false }
  let match = openMatch({ ...charter, setup: discipline.setup.parse(setup) })
  const log = (input: Input) => {
    match = applyEntry(match, { ...input, at: 0 })
  }
  for (const seat of strategies.keys()) {
    log({ type: 'sit', seat, player: `${seat}`, entrant: entrantWith(discipline, {}, roll) })
  }
  for (;;) {
    const [seat = -1] = awaitedSeats(match)
    const strategy = strategies[seat]
    if (!strategy) return match
    log(inputOf(match, seat, strategy, roll, ''))
  }
}

/** Seeded duels between two strategies in seats 0 and 1. A draw counts as half a win. */
export function series(sparring: Omit<Sparring, 'seed'>, duels: number) {
  let score = 0
  const lengths: number[] = []
  for (let duel = 0; duel < duels; duel++) {
    const { result, rounds } = spar({ ...sparring, seed: `${duel}` })
    score += result?.winner === 0 ? 1 : result?.winner === null ? 0.5 : 0
    lengths.push(rounds.length)
  }
  lengths.sort((one, other) => one - other)
  const at = (share: number) => lengths[Math.floor(share * (duels - 1))] ?? 0
  const mean = sumOf(lengths) / duels
  return { firstSeatWins: score / duels, rounds: { mean, p10: at(0.1), p90: at(0.9) } }
}
