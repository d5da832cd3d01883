import { sumOf } from '@wandplay/rules'
import { breaksDuty, type Duty, MOVES, type Move } from '@wandplay/rules/wizardly'
import { chancesAgainst, type Dilemma } from '../dilemma.ts'
import type { Habit, Moment } from './habit.ts'

/** What knowing a foe's habit is worth in one round. */
export interface Read {
  habit: Habit
  /** The foe's mix, if the habit holds. */
  expected: number[]
  /** The reader's chance with each of `MOVES`, against that mix. */
  chances: number[]
  /** The move that punishes it, and what that gains over best play. */
  move: Move
  gain: number
}

/** By the first of the foe's habits that bears on their moment. The dilemma and duty are the reader's. */
export function readOf(
  habits: readonly Habit[],
  foe: Moment,
  dilemma: Dilemma,
  duty: Duty | null,
): Read | null {
  const habit = habits.find(
    ({ cue, move, seen }) => foe.cues.includes(cue) && seen.get(foe.duty)?.[MOVES.indexOf(move)],
  )
  const counts = habit?.seen.get(foe.duty)
  if (!habit || !counts) return null
  // One round of best play is counted in, so that a few moves never make a certainty.
  const expected = counts.map(
    (count, index) => (count + (dilemma.replyMix[index] ?? 0)) / (sumOf(counts) + 1),
  )
  const chances = chancesAgainst(dilemma, expected)
  const best = MOVES.map((move, index) => ({ move, gain: (chances[index] ?? 0) - dilemma.worth }))
    .filter(({ move }) => !breaksDuty(duty, move))
    .reduce((one, next) => (next.gain > one.gain ? next : one))
  return { habit, expected, chances, ...best }
}
