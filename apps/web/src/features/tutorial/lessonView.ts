import type { View } from '@wandplay/protocol'
import { bareView } from '../../match/bareView.ts'
import type { Course } from '../../match/course.ts'
import { boutOf, type Progress } from './progress.ts'
import { TUTOR } from './tutor.ts'

const PUPIL = { id: 'pupil', name: 'Pupil', kind: 'guest', bot: false } as const

export const NAMES = [PUPIL.name, TUTOR.name]

/** A lesson as the view that a server would send, so that the real arena and hand can show it. */
export function viewOf(course: Course, progress: Progress): View {
  const { rules } = course
  const { opening, rounds, state } = boutOf(course, progress)
  const asking = progress.tried === null
  const seats = [PUPIL, TUTOR].map((player, side) => ({
    side,
    player,
    character: null,
    rating: null,
  }))
  return {
    ...bareView(seats, rounds, opening),
    id: `lesson-${progress.lesson}`,
    discipline: rules.id,
    rulesVersion: rules.version,
    // Between questions nobody is choosing or waiting, as in a replay.
    status: asking ? 'playing' : 'over',
    seat: 0,
    result: rules.result(state),
    locked: [false, asking],
    awaited: asking ? [0] : [],
    move: progress.tried,
    choices: asking ? rules.choices(state, 0) : [],
    secret: rules.secret(state, 0, [null, null]),
  }
}
