import type { Affinity, Shares } from '@wandplay/rules/incantation'

export const STEP = 5
export const MAX_INGREDIENTS = 4

/** In the order chosen. The shares always total 100. */
type Recipe = readonly { affinity: Affinity; share: number }[]

export function evenly(affinities: readonly Affinity[]): Recipe {
  const upTo = (count: number) => STEP * Math.ceil((100 * count) / affinities.length / STEP)
  return affinities.map((affinity, at) => ({ affinity, share: upTo(at + 1) - upTo(at) }))
}

/** Moves one share toward this size, at the cost or to the gain of those after it. */
export function withShare(recipe: Recipe, index: number, share: number): Recipe {
  const parts = recipe.map((part) => ({ ...part }))
  const moved = parts[index]
  if (!moved) return recipe
  for (const other of [...parts.slice(index + 1), ...parts.slice(0, index)]) {
    const taken = Math.min(share - moved.share, other.share - STEP)
    other.share -= taken
    moved.share += taken
  }
  return parts
}

export const sharesOf = (recipe: Recipe): Shares =>
  Object.fromEntries(recipe.map(({ affinity, share }) => [affinity, share]))
