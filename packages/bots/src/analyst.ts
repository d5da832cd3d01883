import type { Result } from '@wandplay/rules'

// Chances run from 0 to 1, and count a draw as half a win.

export interface MixOption {
  move: string
  share: number
  /** The chooser's own, against best play. */
  winChance: number
}

export type Grade = 'best' | 'inaccuracy' | 'mistake' | 'blunder'

export interface Fumble {
  hp: number
  prestige: number
  text: string
}

interface ReviewedChoice {
  move: string | null
  mix: MixOption[]
  cost: number
  grade: Grade
  fumble: Fumble | null
  read: { habit: string; move: string; winChances: Record<string, number> } | null
}

export interface ReviewedRound {
  round: number
  winChance: number
  choices: ReviewedChoice[]
  guess: number
  dice: number
  ending: number
}

/** The protocol's schema of a review says what each field means. */
export interface Review {
  opening: number
  rounds: ReviewedRound[]
  withdrawal: { seat: number; by: string; winChance: number; ending: number } | null
  seats: {
    accuracy: number | null
    cost: number
    guess: number
    dice: number
    habit: string | null
  }[]
  turningPoint: { round: number; text: string } | null
  caveats: string[]
}

/** What anyone who watched a duel knows of it. */
export interface Transcript<Move = unknown, Scene = unknown> {
  opening: Scene
  rounds: readonly { moves: readonly (Move | null)[]; scene: Scene }[]
  result: Result | null
}

/** What a solved variant tells of the duels played under it. */
export interface Analysis {
  /** Seat 0's. */
  winChance(duel: Transcript): number
  bestMix(scene: unknown, seat: number): MixOption[]
  review(duel: Transcript, names: readonly string[]): Review
}

/** Solves a discipline. Its members are methods, so that each may narrow a scene to its own. */
export interface Analyst<Solved extends Analysis = Analysis> {
  discipline: string
  /** Changes with the rules and with the solver, so that a stored solution is never stale. */
  edition: string
  /** Which solution a duel that opens like this needs, or why there is none. */
  classify(opening: unknown): { variant: string } | { unsolved: string }
  /** Takes seconds, so a server calls it in a thread of its own. */
  solve(variant: string, progress: (done: number) => void): Float32Array<ArrayBuffer>
  /** Throws if the values are not that variant's. */
  open(variant: string, values: Float32Array): Solved
}

/** Where solutions are kept. One that is not there yet is waited for. */
export interface Library {
  consult<Solved extends Analysis>(analyst: Analyst<Solved>, variant: string): Promise<Solved>
}
