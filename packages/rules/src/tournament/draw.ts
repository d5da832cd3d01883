import type { Format } from './format.ts'
import type { Period } from './period.ts'

// Within a draw an entrant is known by their seed, from 0 for the strongest.

export interface SeriesDuel {
  match: string
  /**
   * Null while it is being fought. A null winner is a draw. `unattended` marks a no-show, and
   * `overdue` a fixture that its deadline ended.
   */
  outcome: { winner: number | null; unattended: boolean; overdue?: true | undefined } | null
}

export interface Verdict {
  /** Null for a drawn series, or when neither came. */
  winner: number | null
  /** `seeding` settles a knockout series that sudden death left level. */
  by: 'duels' | 'bye' | 'walkover' | 'seeding' | 'deadline'
  /** By the organiser, whatever its duels say. */
  corrected?: true | undefined
}

/** Two entrants' meeting in one round, over one duel or several. */
export interface Series {
  /** A null is a bye. The first named has the first seat in the first duel. */
  entrants: readonly [number | null, number | null]
  duels: readonly SeriesDuel[]
  verdict: Verdict | null
  /** When its next duel begins, while it is between duels. */
  nextAt: number | null
  /** Those whose other rated duel its next one is waiting for. */
  engaged?: readonly number[] | undefined
}

/** A tournament once it has started. */
export interface Draw {
  format: Format
  bestOf: number
  /** How many entrants have a seed. Late ones get the next. */
  size: number
  roundCount: number
  rounds: readonly (readonly Series[])[]
  /** In a league: how long a round is, and the time that each one paired so far has had. */
  league?: { roundMs: number; periods: readonly Period[] }
  /**
   * Who has left, and, once it is over, who never made a move. One that ended under 0.1.0 has no
   * such thing, and keeps the order that it had.
   */
  attendance?: { gone: readonly number[]; idle: readonly number[] }
}

export type Pair = Series['entrants']

export const seedsOf = ({ size }: Draw) => Array.from({ length: size }, (_, seed) => seed)

export const opponentIn = ({ entrants: [first, second] }: Series, seed: number) =>
  first === seed ? second : first

/** Each entrant's series, by seed, in the order played. */
export function careersIn(draw: Draw): Series[][] {
  const careers = seedsOf(draw).map((): Series[] => [])
  for (const series of draw.rounds.flat()) {
    for (const seed of series.entrants) if (seed !== null) careers[seed]?.push(series)
  }
  return careers
}
