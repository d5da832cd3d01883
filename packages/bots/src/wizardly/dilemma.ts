import { type Dice, sumOf } from '@wandplay/rules'
import type { Pick } from '@wandplay/rules/wizardly'

/** One round as one seat faces it. All chances are that seat's own. */
export interface Dilemma {
  picks: readonly Pick[]
  replies: readonly Pick[]
  /** A row for each pick, with a chance for each reply. */
  payoffs: Float64Array
  /** The best mixes of picks and of replies, and the chance that they come to. */
  mix: number[]
  replyMix: number[]
  worth: number
}

/** Seat 0's square of payoffs as seat 1 sees it. */
export const transposed = (payoffs: Float64Array, size: number) =>
  payoffs.map((_, at) => 1 - (payoffs[(at % size) * size + Math.floor(at / size)] ?? 0))

/** The chance with each pick, against this mix of replies. */
export const chancesAgainst = ({ picks, replies, payoffs }: Dilemma, replyMix: readonly number[]) =>
  picks.map((_, pick) =>
    sumOf(replyMix.map((share, reply) => share * (payoffs[pick * replies.length + reply] ?? 0))),
  )

/** The chance with this mix of picks, against each reply. */
export const chancesWith = ({ replies, payoffs }: Dilemma, mix: readonly number[]) =>
  replies.map((_, reply) =>
    sumOf(mix.map((share, pick) => share * (payoffs[pick * replies.length + reply] ?? 0))),
  )

/**
 * Leans the best mix toward whichever pick gains most against the replies expected, as far as it
 * can go without losing more than `stake` to any reply at all.
 */
export function leanedMix(dilemma: Dilemma, expected: readonly number[], stake: number): number[] {
  const { mix, payoffs, replies, worth } = dilemma
  const safe = chancesWith(dilemma, mix)
  const chances = chancesAgainst(dilemma, expected)
  const usual = sumOf(chances.map((chance, pick) => chance * (mix[pick] ?? 0)))
  const leans = chances.map((chance, pick) => {
    const limits = safe.map((held, reply) => {
      const risk = held - (payoffs[pick * replies.length + reply] ?? 0)
      return risk > 0 ? Math.max(0, held - worth + stake) / risk : 1
    })
    const lean = Math.min(1, ...limits)
    return { pick, lean, gain: lean * (chance - usual) }
  })
  const best = leans.reduce((one, other) => (other.gain > one.gain ? other : one))
  if (best.gain <= 0) return mix
  return mix.map((share, pick) => share * (1 - best.lean) + (pick === best.pick ? best.lean : 0))
}

const GRAIN = 2 ** 30

export function draw<T>(options: readonly T[], mix: readonly number[], roll: Dice): T {
  let left = ((roll(GRAIN) - 0.5) / GRAIN) * sumOf(mix)
  const drawn = options.find((_, index) => {
    left -= mix[index] ?? 0
    return left < 0
  })
  if (drawn === undefined) throw new RangeError('There is nothing to draw from')
  return drawn
}
