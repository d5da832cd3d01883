import type { Dice } from '@wandplay/rules'

/** A number from 0 up to 1 that follows from three whole ones. Quick, and for nothing secret. */
export function luckOf(seed: number, stream: number, nth: number) {
  let bits = seed ^ Math.imul(stream + 1, 0x9e3779b1)
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b) + Math.imul(nth + 1, 0x27d4eb2f)
  bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35)
  bits = Math.imul(bits ^ (bits >>> 13), 0x85ebca6b)
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32
}

export const SEEDS = 2 ** 31

/** A seed for the nth of many things. */
export const seedFor = (seed: number, nth: number) => Math.floor(luckOf(seed, -1, nth) * SEEDS)

const KINDS = 32

/**
 * Each kind of die has a stream of its own. So two moves tried on one seed meet the same d20s,
 * however many d6 each has thrown, and what differs between them is the move.
 */
export function quickDice(seed: number): Dice {
  const thrown: number[] = new Array(KINDS).fill(0)
  return (sides) => {
    const kind = sides % KINDS
    const nth = thrown[kind] ?? 0
    thrown[kind] = nth + 1
    return 1 + Math.floor(luckOf(seed, kind, nth) * sides)
  }
}

/** The place at which `luck` falls among shares that total 1. */
export function placeOf(shares: readonly number[], luck: number) {
  let left = luck
  for (let place = 0; place < shares.length - 1; place++) {
    left -= shares[place] ?? 0
    if (left < 0) return place
  }
  return shares.length - 1
}
