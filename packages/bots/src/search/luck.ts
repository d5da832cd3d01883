import type { Dice } from '@wandplay/rules'

/** A number from 0 up to 1 that follows from three whole ones. Quick, and for nothing secret. */
function hashOf(seed: number, stream: number, nth: number) {
  let bits = seed ^ Math.imul(stream + 1, 0x9e3779b1)
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b) + Math.imul(nth + 1, 0x27d4eb2f)
  bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35)
  bits = Math.imul(bits ^ (bits >>> 13), 0x85ebca6b)
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32
}

export const SEEDS = 2 ** 31

/** A prime, so that any stride visits every one. */
const STRATA = 7
const KINDS_OF_DIE = 32

/**
 * The luck of one round of one sweep. Over any seven sweeps of a batch, each draw falls once in
 * each seventh of its range, so that few sweeps give a fair sample.
 */
export class Luck {
  constructor(
    private readonly seed: number,
    private readonly sweep = 0,
  ) {}

  /** From 0 up to 1. Streams below 32 are the dice's. */
  draw(stream: number, nth = 0) {
    const { seed, sweep } = this
    const batch = seed + Math.floor(sweep / STRATA)
    const order = Math.floor(hashOf(batch, stream, nth) * STRATA * (STRATA - 1))
    const stride = 1 + Math.floor(order / STRATA)
    return (((order + stride * sweep) % STRATA) + hashOf(~seed - sweep, stream, nth)) / STRATA
  }

  /**
   * Each kind of die has a stream of its own. So two moves tried on the same luck meet the same
   * d20s, however many d6 each has thrown, and what differs between them is the move.
   */
  dice(): Dice {
    const thrown = new Uint16Array(KINDS_OF_DIE)
    return (sides) => {
      const kind = sides % KINDS_OF_DIE
      const nth = thrown[kind] ?? 0
      thrown[kind] = nth + 1
      return 1 + Math.floor(this.draw(kind, nth) * sides)
    }
  }

  /** For the round after. */
  next() {
    return new Luck(Math.floor(hashOf(this.seed, -1, 0) * SEEDS), this.sweep)
  }
}

/** The streams for what is not a die. A seat's number is added to the last two. */
export const STREAMS = { answer: KINDS_OF_DIE, pick: 64, hunch: 128 }

/** The place at which `luck` falls among shares that total 1. */
export function placeOf(shares: readonly number[], luck: number) {
  let left = luck
  for (let place = 0; place < shares.length - 1; place++) {
    left -= shares[place] ?? 0
    if (left < 0) return place
  }
  return shares.length - 1
}
