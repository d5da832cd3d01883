import type { Rank } from '@wandplay/rules'
import {
  bySeat,
  DISGRACE_AT,
  type Duel,
  MOVES,
  type Pair,
  PRESTIGE_TO_WIN,
  resultAfterExchange,
  wizardly,
} from '@wandplay/rules/wizardly'
import { explorePostures, HITS_TO_STUN, type Postures, type Scores } from './postures.ts'

export const SIZE = MOVES.length

/** A duel that can be solved: equal HP, +0 wands, one move a round, and no round limit. */
export interface Variant {
  disgrace?: boolean
  /** Up to Expert. */
  ranks?: Pair<Rank>
  /** Lower Prestige counts as this much. Under Disgrace the floor is where that begins. */
  floor?: number
}

/** From here, seven Prestige is so far off that lower makes no difference worth solving for. */
const FLOOR = -2

/**
 * Numbers every state of a variant, so that a value for each fits in one array. The states with the
 * same scores lie together, as a cell. Two more cells at the end stand for each seat's victory.
 */
export class Board {
  readonly postures: Postures
  readonly floor: number
  /** The states in a cell. */
  readonly depth: number
  readonly size: number
  /** By seat, the cell of its victory. */
  readonly victories: Pair<number>
  private readonly span: number
  private readonly opening: Duel

  constructor({ disgrace = false, ranks = ['basic', 'basic'], floor = FLOOR }: Variant) {
    this.postures = explorePostures(ranks)
    this.floor = disgrace ? DISGRACE_AT : floor
    this.span = PRESTIGE_TO_WIN - this.floor
    this.depth = this.postures.steps.length
    const open = HITS_TO_STUN ** 2 * this.span ** 2 * this.depth
    this.victories = [open, open + this.depth]
    this.size = open + 2 * this.depth
    const duelists = bySeat(() => ({ hp: HITS_TO_STUN }))
    this.opening = wizardly.start(wizardly.setup.parse({ rules: { disgrace }, duelists }))
  }

  /** The index of the first state with these scores. The rules say whether they end the duel. */
  cellOf({ hits, prestige }: Scores) {
    const { floor, span, opening } = this
    const duelists = bySeat((seat) => ({
      ...opening.duelists[seat],
      damage: hits[seat],
      prestige: prestige[seat],
    }))
    const result = resultAfterExchange(opening.rules, duelists)
    if (result) return this.victories[result.winner === 0 ? 0 : 1]
    const layer = hits[0] * HITS_TO_STUN + hits[1]
    const place = Math.max(prestige[0] - floor, 0) * span + Math.max(prestige[1] - floor, 0)
    return (layer * span * span + place) * this.depth
  }

  /** The open scores by hits taken, the last hits first, and within those the lowest Prestige. */
  *layers(): Generator<Scores[]> {
    const levels = Array.from({ length: this.span }, (_, above) => this.floor + above)
    const pairs = levels.flatMap((first) => levels.map((second) => [first, second] as const))
    for (let layer = HITS_TO_STUN ** 2 - 1; layer >= 0; layer--) {
      const hits = [Math.floor(layer / HITS_TO_STUN), layer % HITS_TO_STUN] as const
      yield pairs
        .map((prestige) => ({ hits, prestige }))
        .filter((scores) => !this.victories.includes(this.cellOf(scores)))
    }
  }

  /** The cell that each shift leads to. */
  exitsFrom({ hits, prestige }: Scores): number[] {
    return this.postures.shifts.map((shift) =>
      this.cellOf({
        hits: bySeat((seat) => hits[seat] + shift.hits[seat]),
        prestige: bySeat((seat) => Math.max(prestige[seat], this.floor) + shift.prestige[seat]),
      }),
    )
  }

  /** Writes seat 0's chance after each pair of moves, given its chance in every later state. */
  payoffs(values: Float32Array, exits: number[], postures: number, into: Float64Array) {
    into.fill(0)
    for (const step of this.postures.steps[postures] ?? []) {
      const value = values[(exits[step.shift] ?? 0) + step.postures] ?? 0
      into[step.moves] = (into[step.moves] ?? 0) + step.chance * value
    }
    return into
  }
}
