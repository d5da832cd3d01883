import type { Rank } from '../ranks.ts'
import type { Result } from '../result.ts'
import type { Duty } from './duties.ts'
import type { Move } from './moves.ts'
import type { Rules, Setup } from './setup.ts'

export type Seat = 0 | 1
export type Pair<T> = readonly [T, T]

export const SEATS: Pair<Seat> = [0, 1]
export const other = (seat: Seat): Seat => (seat === 0 ? 1 : 0)
export const bySeat = <T>(make: (seat: Seat) => T): Pair<T> => [make(0), make(1)]
/** The engine counts seats with plain numbers; this duel has exactly two. */
export const asSeat = (seat: number): Seat => (seat === 0 ? 0 : 1)

export interface Duelist {
  /** Maximum HP. The duelist is stunned once `damage` reaches it. */
  hp: number
  wand: number
  rank: Rank
  prestige: number
  damage: number
  duty: Duty | null
  /** The modifier on this round's initiative rolls. */
  initiative: number
  /** The moves made so far of a master stroke under way. */
  stroke: readonly Move[]
  /** The moves used since all six last were, for the Caldwen rule. */
  used: readonly Move[]
  previous: Move | null
  /** A game master's NPC, whose HP and wand no scene shows. */
  veiled?: true
}

/** A duel with both sheets open. */
export interface Scene {
  rules: Rules
  duelists: Pair<Duelist>
}

export interface Duel extends Scene {
  roundsPlayed: number
  result: Result | null
}

export function startDuel({ rules, duelists }: Setup): Duel {
  const enter = (seat: Seat): Duelist => ({
    hp: duelists[seat].hp,
    wand: duelists[seat].wand,
    rank: duelists[seat].rank ?? 'basic',
    prestige: 0,
    damage: duelists[seat].damage ?? 0,
    duty: null,
    initiative: 0,
    stroke: [],
    used: [],
    previous: null,
    ...duelists[seat].carries,
    ...(duelists[seat].veiled && { veiled: true }),
  })
  return { rules, duelists: bySeat(enter), roundsPlayed: 0, result: null }
}
