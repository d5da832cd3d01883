import { type Discipline, sumOf } from '@wandplay/rules'
import type { Strategy } from '../bot.ts'
import type { Model } from '../search/model.ts'
import { scoreFor, spar } from '../spar.ts'

/** What it takes to measure whether a discipline's default duel is a game. */
export interface Trial {
  discipline: Discipline
  model: Model
  /** The practice opponent. */
  thoughtful: Strategy
  /** Ways to play without thought, by what to call them. They join the hunt for a fixed script. */
  simple: Record<string, Strategy>
  /** Fixed scripts that breeding misses. Each plays the search, and has a row of its own. */
  written?: readonly (Player & { name: string })[]
  /** What a player who never attacks does without. */
  attacks(move: unknown): boolean
  /** The callings or wands that a seat has chosen, read from a duel's opening state. */
  brought?(state: unknown, seat: number): string[]
  /** Plays the rows that need many duels. Left out, the practice opponent does. */
  quick?: Strategy
}

export interface Player {
  strategy: Strategy
  /** Left out, it is drawn by chance for each duel. */
  kit?: unknown
}

/** Two seats' things, with the first in this seat. */
export const seated = <T>(seat: number, own: T, other: T) => (seat ? [other, own] : [own, other])

/** A player's score in each of some seeded duels, in which it takes the two seats in turn. */
export function scoresOf(
  { discipline }: Trial,
  { strategy, kit }: Player,
  foe: Strategy,
  seed: string,
  duels: number,
) {
  return Array.from({ length: duels }, (_, duel) => {
    const seat = duel % 2
    const { result } = spar({
      discipline,
      strategies: seated(seat, strategy, foe),
      kits: seated(seat, kit, undefined),
      seed: `${seed} ${duel}`,
    })
    return scoreFor(result, seat)
  })
}

export const meanOf = (numbers: readonly number[]) => sumOf(numbers) / numbers.length
