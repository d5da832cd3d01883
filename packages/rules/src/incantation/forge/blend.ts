import type { Dice } from '../../dice.ts'
import { AFFINITIES } from '../affinities.ts'
import { MAX_LEVEL, MAX_POTENCY, MIN_POTENCY, type Shares, shareOf, type Wand } from '../wand.ts'

/** The mean of two wands' shares. Of those that end in a half, every other one rounds up. */
function blendShares(one: Wand, other: Wand): Shares {
  const shares: Shares = {}
  let sum = 0
  for (const affinity of AFFINITIES) {
    const before = Math.ceil(sum / 2)
    sum += shareOf(one, affinity) + shareOf(other, affinity)
    const share = Math.ceil(sum / 2) - before
    if (share > 0) shares[affinity] = share
  }
  return shares
}

export function blendRefusal(one: Wand, other: Wand): string | null {
  if (one.level !== other.level) {
    return `Only wands of one level blend, and these are of levels ${one.level} and ${other.level}.`
  }
  return one.level >= MAX_LEVEL ? `No wand goes past level ${MAX_LEVEL}.` : null
}

export type BlendLuck = 'halved' | 'plain' | 'doubled'
const FACTORS: Record<BlendLuck, number> = { halved: 0.5, plain: 1, doubled: 2 }

/** Both wands are used up, and anything unique in them is lost. A game master may set `shares`. */
export function blend(
  one: Wand,
  other: Wand,
  roll: Dice,
  shares: Shares = blendShares(one, other),
): { wand: Wand; die: number; luck: BlendLuck } | { refusal: string } {
  const refusal = blendRefusal(one, other)
  if (refusal) return { refusal }
  const die = roll(30)
  const luck = die === 1 ? 'halved' : die === 30 ? 'doubled' : 'plain'
  const exact = ((one.potency + other.potency) / 2) * FACTORS[luck]
  const potency = Math.min(MAX_POTENCY, Math.max(MIN_POTENCY, Math.round(exact * 100) / 100))
  // Blending is no way round a game master's limit on charges.
  const limits = [one, other].flatMap(({ charges }) => charges ?? [])
  const charges = limits.length > 0 && { charges: Math.max(...limits) }
  return { wand: { level: one.level + 1, shares, potency, ...charges }, die, luck }
}
