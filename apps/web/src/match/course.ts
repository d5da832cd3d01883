import type { Discipline } from '@wandplay/rules'
import type { PlayedRound } from '@wandplay/rules/match'
import type { ReactNode } from 'react'
import type { MovesProps } from './moves.ts'

/** Loaded dice: for each number of sides, the faces in the order thrown, and then over again. */
export type Faces = Readonly<Record<number, readonly number[]>>

/**
 * One round with the tutor. The rules resolve it; only the tutor's move and words are scripted.
 * The pupil is in seat 0, and the tutor in seat 1.
 */
export interface Drill<Move = unknown> {
  ask: string
  tutor: Move
  /** A better move for the tutor, where there is one against the pupil's. */
  counter?(move: Move): Move | undefined
  /** The right moves, or with `accepts`, at least one of them. */
  answers: readonly [Move, ...Move[]]
  /** For moves that are built from parts, of which only some matter. */
  accepts?(move: Move): boolean
  /** Over the course's. A die that neither names shows its middle face. */
  dice?: Faces
  /** To the questions that stop the round, in order. Any other gets its first option. */
  replies?: readonly string[]
  praise: string
  /** Said after a wrong move, which is played out and then taken back. */
  hint: string
}

/** Each lesson is a fresh bout, so that any of them can be taken alone. */
interface Lesson<Move = unknown> {
  title: string
  /** `{rules, duelists}` for two seats, as a host would send it. */
  setup?: object
  drills: readonly [Drill<Move>, ...Drill<Move>[]]
}

/** What the tutor teaches of a discipline, on that discipline's own arena and hand. */
export interface Course<Move = unknown, Event = unknown> {
  rules: Discipline
  lessons: readonly [Lesson<Move>, ...Lesson<Move>[]]
  dice?: Faces
  /** What came of a wrong move, in the tutor's words. */
  consequenceOf?(round: PlayedRound<Move, Event>): string
  /** In place of the screen's. */
  Moves?(props: MovesProps): ReactNode
  /** Something to keep in sight beside the lessons. */
  Aside?(): ReactNode
}
