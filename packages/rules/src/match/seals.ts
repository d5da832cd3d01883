import { utf8ToBytes } from '@noble/hashes/utils.js'
import canonicalize from 'canonicalize'
import { sha256 } from '#sha256'
import type { Dice } from '../dice.ts'

/** RFC 8785 JSON, so that any language can compute the same bytes. */
export const canonicalBytes = (value: unknown) => utf8ToBytes(canonicalize(value) ?? '')

const digest = (...parts: unknown[]) => sha256(canonicalize(parts) ?? '')

/** Published when a match is made, and binds the server to its dice. */
export const seedHashOf = (seed: string) => digest('seed', seed)

interface SealedMove {
  match: string
  round: number
  seat: number
  move: unknown
  /** Random, and never drawn from the seed, which would open unplayed moves when published. */
  salt: string
}

export const sealOf = ({ match, round, seat, move, salt }: SealedMove) =>
  digest('move', match, round, seat, move, salt)

/** A round's dice. They go by the round, which the server cannot shift as it could a log position. */
export function roundDice(seed: string, entropy: readonly (string | null)[], round: number): Dice {
  let draws = 0
  return (sides) => {
    if (!Number.isInteger(sides) || sides < 1 || sides > 2 ** 32) {
      throw new RangeError(`No die has ${sides} sides`)
    }
    // Draws past the last whole multiple of `sides` would favour low faces.
    const fair = 2 ** 32 - (2 ** 32 % sides)
    for (;;) {
      const draw = Number.parseInt(digest('dice', seed, entropy, round, draws++).slice(0, 8), 16)
      if (draw < fair) return (draw % sides) + 1
    }
  }
}

/** A game master's own roll, which belongs to no round. Round numbers start at 1, so none is shared. */
export const rulingDice = (seed: string, position: number) => roundDice(seed, [], -position)
