import type { Setup } from '@wandplay/rules/wizardly'
import { breaksDuty, MOVES, type Move, type Scene, type Seat } from '@wandplay/rules/wizardly'
import { chancesAgainst, type Dilemma } from '../dilemma.ts'
import { rounded } from '../review/review.ts'
import { tellWhy } from './words.ts'

/** Two points, and more than the solution itself can be out by. */
export const LEAST_MARGIN = 0.023

export type PuzzleScript = Setup & {
  discipline: 'wizardly'
  rulesVersion: number
  rounds: { moves: (Move | null)[]; dice: number[] }[]
}

interface PuzzleOption {
  move: Move
  winChance: number
  /** The chance after meeting each move of the rival's mix. */
  against: Partial<Record<Move, number>>
  why: string
}

/** A position and the rival's mix, with the proof of its one answer. */
export interface SolvedPuzzle {
  script: PuzzleScript
  seat: Seat
  rivalMix: Record<Move, number>
  best: Move
  /** The best first. */
  options: PuzzleOption[]
}

/** The best move against this mix and its lead over the next, unless a duty leaves no choice. */
export function answerTo(dilemma: Dilemma, mix: readonly number[], scene: Scene, seat: Seat) {
  const { duty } = scene.duelists[seat]
  const chances = chancesAgainst(dilemma, mix)
  const [first, second] = MOVES.map((move, index) => ({ move, chance: chances[index] ?? 0 })).sort(
    (one, next) => next.chance - one.chance,
  )
  if (!first || !second || duty === 'recover' || breaksDuty(duty, first.move)) return null
  return { best: first.move, margin: first.chance - second.chance }
}

interface Posed extends Pick<SolvedPuzzle, 'script' | 'seat' | 'best'> {
  scene: Scene
  dilemma: Dilemma
  mix: readonly number[]
}

export function puzzleOf({ script, seat, best, scene, dilemma, mix }: Posed): SolvedPuzzle {
  const shares = MOVES.map((move, index) => [move, mix[index] ?? 0] as const)
  const rivalMix = Object.fromEntries(shares) as Record<Move, number>
  const chances = chancesAgainst(dilemma, mix)
  const options = MOVES.map((move, index) => ({
    move,
    winChance: rounded(chances[index] ?? 0),
    against: Object.fromEntries(
      shares.flatMap(([reply, share], column) =>
        share > 0 ? [[reply, rounded(dilemma.payoffs[index * MOVES.length + column] ?? 0)]] : [],
      ),
    ),
    why: tellWhy(scene, seat, move, rivalMix),
  }))
  options.sort((one, next) => next.winChance - one.winChance)
  return { script, seat, rivalMix, best, options }
}
