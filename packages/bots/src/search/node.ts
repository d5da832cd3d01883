import { sumOf } from '@wandplay/rules'
import { placeOf } from './luck.ts'

/** One of a seat's moves or answers. The search keeps one object for each, however often it is listed. */
export interface Option {
  move: unknown
}

interface Tally {
  option: Option
  /** How much better it would have done than the mix. Later sweeps count for more. */
  regret: number
  weight: number
  tries: number
  /** Its shares of the mixes so far. */
  played: number
}

/** Besides the mix, a sweep tries this many of the most promising options. */
const WIDTH = 6
/** A share this far below the greatest is taken for noise. */
const NOISE = 0.3

/** After this many sweeps, a node trusts itself as much as its parent. */
const CAUTION = 5

const edgeOf = ({ regret, weight }: Tally) => (weight ? regret / weight : 0)

/** One seat's choice at one point of the tree, learnt by regret matching. */
export class Node {
  visits = 0
  sweeps = 0
  private readonly tallies = new Map<Option, Tally>()
  private readonly children = new Map<unknown, Node>()
  /** The options last offered, the best first, and the mix of them. */
  private ranked: Tally[] = []
  private mix: number[] = []
  private spread = 0

  constructor(private readonly parent: Node | null = null) {}

  after(step: unknown): Node {
    const known = this.children.get(step)
    if (known) return known
    const child = new Node(this)
    this.children.set(step, child)
    return child
  }

  /** Mixes these options by the regret at not having played them: squared, which lets in less noise. */
  offer(options: readonly Option[]) {
    this.ranked = options
      .map((option) => this.tallyOf(option))
      .sort((one, other) => edgeOf(other) - edgeOf(one))
    const regrets = this.ranked.map(({ regret }) => Math.max(0, regret) ** 2)
    const total = sumOf(regrets)
    const isBlank = this.ranked.every(({ tries }) => tries === 0)
    this.mix = regrets.map((regret, place) => {
      if (total > 0) return regret / total
      return isBlank ? 1 / regrets.length : Number(place === 0)
    })
  }

  /** Tries the options that may yet be best, all on the same luck, and learns from how they did. */
  sweep(options: readonly Option[], valueWith: (option: Option) => number) {
    this.offer(options)
    const { ranked, mix } = this
    const hope = (tally: Tally) => edgeOf(tally) + (1.5 * this.spread) / Math.sqrt(tally.tries)
    const hopes = ranked.flatMap((tally) => (tally.tries > 0 ? hope(tally) : []))
    const bar = hopes.sort((one, other) => other - one)[WIDTH - 1] ?? Number.NEGATIVE_INFINITY
    const tried = ranked.flatMap((tally, place) => {
      const share = mix[place] ?? 0
      const contends = share > 0 || tally.tries === 0 || hope(tally) >= bar
      return contends ? { tally, share, value: valueWith(tally.option) } : []
    })

    const expected = sumOf(tried.map(({ share, value }) => share * value))
    const weight = ++this.sweeps
    for (const { tally, share, value } of tried) {
      tally.regret += weight * (value - expected)
      tally.weight += weight
      tally.tries++
      tally.played += weight * weight * share
    }
    const spread = sumOf(tried.map(({ value }) => Math.abs(value - expected))) / tried.length
    this.spread += (spread - this.spread) / weight
    this.offer(options)
  }

  /** An option by the mix. A node that has learnt little does as its parent would. */
  draw(luck: number): Option | undefined {
    const trust = this.parent ? this.sweeps / (this.sweeps + CAUTION) : 1
    if (luck >= trust) return this.example?.draw((luck - trust) / (1 - trust))
    return this.ranked[placeOf(this.mix, luck / trust)]?.option
  }

  /** The best of its first few options that passes, for when the one drawn cannot be played. */
  best(passes: (option: Option) => boolean): Option | undefined {
    if (this.sweeps === 0) return this.example?.best(passes)
    return this.ranked.slice(0, WIDTH).find(({ option }) => passes(option))?.option
  }

  /** The average of its mixes, which is what approaches an equilibrium. */
  verdict() {
    const most = Math.max(...this.ranked.map(({ played }) => played))
    const kept = this.ranked.filter(({ played }) => played >= most * NOISE)
    const total = sumOf(kept.map(({ played }) => played))
    return kept.map(({ option, played }) => ({ move: option.move, share: played / total }))
  }

  /** A parent that had no choice, as when stunned, is no example. */
  private get example(): Node | null {
    return this.parent?.ranked.length === 1 ? null : this.parent
  }

  private tallyOf(option: Option) {
    const known = this.tallies.get(option)
    if (known) return known
    const tally = { option, regret: 0, weight: 0, tries: 0, played: 0 }
    this.tallies.set(option, tally)
    return tally
  }
}
