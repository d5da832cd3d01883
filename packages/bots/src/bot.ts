import { type Dice, pick } from '@wandplay/rules'
import type { Look } from '@wandplay/rules/look'
import {
  type Input,
  judgeMove,
  type Match,
  type PlayedRound,
  type RoundView,
  roundOf,
  roundViewOf,
} from '@wandplay/rules/match'
import type { Library, Transcript } from './analyst.ts'

/** No more than a human in the same seat would see. */
export interface BotView<Move = unknown, Event = unknown, Scene = unknown, Secret = unknown>
  extends RoundView<Move, Secret> {
  /** Of the rules that the match is played by. */
  version: number
  seat: number
  sides: readonly number[]
  scene: Scene
  rounds: readonly PlayedRound<Move, Event, Scene>[]
}

export function viewOfBot(match: Match, seat: number): BotView {
  const { scene, rounds, setup, charter } = match
  return {
    ...roundViewOf(match, seat),
    version: charter.discipline.version,
    seat,
    sides: charter.discipline.sides(setup),
    scene,
    rounds,
  }
}

/** What the rules judge a move on, in a discipline whose secret is the seat's own sheet. */
export function viewpointOf<Scene, Sheet>({
  scene,
  seat,
  secret,
}: BotView<unknown, unknown, Scene, { sheet: Sheet }>) {
  if (!secret) throw new Error('A seat in play always knows its own sheet')
  return { scene, seat, sheet: secret.sheet }
}

/** A way to play. Its members are methods, so that each may narrow its view to one discipline's. */
export interface Strategy {
  /** `pondered` is its bot's answer to the `puzzle`. Without it, it works that out itself. */
  choose(view: BotView, roll: Dice, pondered?: unknown): unknown
  /** The slow part of the next choice, if there is one, as data that another thread can be sent. */
  puzzle?(view: BotView): unknown
  /** Without it, or without an answer from it, a question gets its first option. */
  answer?(view: BotView, roll: Dice, pondered?: unknown): string | undefined
}

export const AT_RANDOM: Strategy = { choose: ({ choices }, roll) => pick(choices, roll) }

/** What a bot may study before it plays a match. */
export interface Briefing {
  opening: unknown
  library: Library
  /** The revealed rounds of its opponent's latest duels in this discipline, the oldest first. */
  pastDuels(count: number): Promise<(Transcript & { seat: number })[]>
}

/** A built-in opponent. */
export interface Bot extends Strategy {
  /** What a request gives as `opponent`. Every discipline has one called `npc`. */
  id: string
  discipline: string
  name: string
  /** One line on how it plays. */
  style: string
  /** No two wear the same hat and robe. */
  look: Look
  /** Only a feature of its own seats it, so no host or game master is offered it. */
  reserved?: true
  /** Gives the strategy for one seat of one match, which the server waits for and plays instead. */
  study?(briefing: Briefing): Promise<Strategy>
  ponder?(puzzle: unknown): unknown
}

/** What a strategy does when the match waits on its seat. A move that the rules refuse is a fault. */
export function inputOf(
  match: Match,
  seat: number,
  strategy: Strategy,
  roll: Dice,
  salt: string,
  pondered?: unknown,
) {
  const view = viewOfBot(match, seat)
  if (view.question) {
    const answer = strategy.answer?.(view, roll, pondered) ?? view.question.options[0]
    return { type: 'answer', answer } satisfies Input
  }
  const judgement = judgeMove(match, seat, {
    round: roundOf(match),
    move: strategy.choose(view, roll, pondered),
    salt,
  })
  if ('input' in judgement) return judgement.input
  throw new Error(`A bot's move was refused: ${'refusal' in judgement && judgement.refusal.code}`)
}
