import { type Discipline, REFEREE, sumOf } from '@wandplay/rules'
import { inSeat } from '@wandplay/rules/skirmish'
import { type Luck, STREAMS } from './luck.ts'
import { type Model, optionsOf } from './model.ts'
import { Node, type Option } from './node.ts'

/** A playout under way. Each seat has a tree of its own, which branches on its own moves. */
export interface Line {
  state: unknown
  nodes: readonly Node[]
  /** Rounds played. */
  depth: number
  luck: Luck
}

/** By seat, with null where there is none yet. */
export type Picks = readonly (Option | null)[]

/** The state after each round of a playout. */
type Trail = unknown[]

/** A node below the root is swept once in so many visits. */
const SWEEP_EVERY = 48
/** One that answers a move it has seen has more to learn. */
const REPLY_EVERY = 4
/** A question has no parent to do as, so it is swept at once, and less and less often. */
const isDue = ({ visits, sweeps }: Node) => visits >= 2 * sweeps ** 2

/** Plays rounds ahead by the real rules, and grows each seat's tree as it goes. */
export class Tree {
  playouts = 0
  readonly roots: readonly Node[]
  /** One a seat, for all the questions that it is asked. */
  private readonly askings: readonly Node[]
  private readonly known = new Map<string, Option>()

  constructor(
    private readonly model: Model,
    private readonly rules: Discipline,
    private readonly sides: readonly number[],
  ) {
    this.roots = sides.map(() => new Node())
    this.askings = sides.map(() => new Node())
  }

  optionFor(move: unknown): Option {
    const key = JSON.stringify(move)
    const option = this.known.get(key) ?? { move }
    this.known.set(key, option)
    return option
  }

  options(state: unknown, seat: number) {
    return optionsOf(this.model, this.rules, state, seat).map((move) => this.optionFor(move))
  }

  isSound(state: unknown, seat: number, { move }: Option) {
    const { model, rules } = this
    return model.isSound?.(state, seat, move, rules) ?? !rules.objection(state, seat, move)
  }

  /** Has a node learn which of these options ends best for its seat. */
  sweep(node: Node, seat: number, options: readonly Option[], play: (option: Option) => Trail) {
    node.sweep(options, (option) => {
      // The mean of its rounds, since each further one adds more luck than knowledge.
      const values = play(option).map((state) => this.valueOf(state, seat))
      return sumOf(values) / values.length
    })
  }

  /** Has these groups lock in turn, each in answer to those before, and plays on. */
  lock(line: Line, earlier: Picks, [group, ...later]: readonly number[][]): Trail {
    if (!group) return this.reveal(line, earlier, [])
    const seen = earlier.findLast((pick) => pick !== null)
    const nodeOf = (seat: number) =>
      seen ? inSeat(line.nodes, seat).after(JSON.stringify(seen.move)) : inSeat(line.nodes, seat)
    const picks = earlier.map((pick, seat) =>
      group.includes(seat) ? this.pick(line, nodeOf(seat), seat) : pick,
    )
    for (const seat of group) {
      const node = nodeOf(seat)
      if (++node.visits % (seen ? REPLY_EVERY : SWEEP_EVERY) !== 0) continue
      const play = (option: Option) => this.lock(line, picks.with(seat, option), later)
      this.sweep(node, seat, this.options(line.state, seat), play)
    }
    return this.lock(line, picks, later)
  }

  /** Resolves the round, with these answers to its first questions, and plays on. */
  reveal(line: Line, picks: Picks, answers: readonly string[]): Trail {
    const resolved = this.resolve(line, picks, answers)
    if ('question' in resolved) {
      const { seat, options } = resolved.question
      const play = ({ move }: Option) => this.reveal(line, picks, [...answers, move as string])
      if (seat === REFEREE) return play({ move: options[0] })
      const node = inSeat(this.askings, seat)
      const offered = options.map((option) => this.optionFor(option))
      node.visits++
      if (isDue(node)) this.sweep(node, seat, offered, play)
      else node.offer(offered)
      return play(node.draw(line.luck.draw(STREAMS.answer, answers.length)) ?? inSeat(offered, 0))
    }

    const { state } = resolved
    const depth = line.depth + 1
    if (depth >= this.model.horizon || this.rules.result(state)) {
      this.playouts++
      return [state]
    }
    const nodes = line.nodes.map((node, seat) => node.after(picks[seat]))
    const next = { state, nodes, depth, luck: line.luck.next() }
    const unlocked = picks.map(() => null)
    return [state, ...this.lock(next, unlocked, this.rules.lockOrder(state))]
  }

  resolve({ state, luck }: Line, picks: Picks, answers: readonly string[]) {
    const moves = picks.map((pick) => pick?.move ?? null)
    return this.rules.resolve(state, moves, { roll: luck.dice(), answers })
  }

  /** Listing a seat's options is dear, so it is done only when none that the node knows will do. */
  private pick(line: Line, node: Node, seat: number): Option | null {
    const { state } = line
    const luck = line.luck.draw(STREAMS.pick + seat)
    const isSound = (option: Option) => this.isSound(state, seat, option)
    const drawn = node.draw(luck)
    const known = drawn && isSound(drawn) ? drawn : node.best(isSound)
    if (known) return known
    const options = this.options(state, seat)
    return options[Math.floor(luck * options.length)] ?? null
  }

  /** A seat's chance: its side's strength against all the sides', squared as in any war of attrition. */
  private valueOf(state: unknown, seat: number) {
    const { sides, model } = this
    const side = inSeat(sides, seat)
    const result = this.rules.result(state)
    if (result) return result.winner === null ? 0.5 : Number(result.winner === side)
    const strengths = new Map<number, number>()
    for (const [other, each] of sides.entries()) {
      strengths.set(each, (strengths.get(each) ?? 0) + Math.max(0, model.standing(state, other)))
    }
    const total = sumOf([...strengths.values()].map((strength) => strength ** 2))
    return total > 0 ? (strengths.get(side) ?? 0) ** 2 / total : 0.5
  }
}
