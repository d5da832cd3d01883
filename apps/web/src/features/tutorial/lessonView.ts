import { MOVES, openRules } from '@wandplay/rules/wizardly'
import type { DuelView } from '../../disciplines/wizardly/board/view.ts'
import { bareView } from '../../match/bareView.ts'
import { boutOf, type Progress } from './course.ts'
import { TUTOR } from './tutor.ts'

const PUPIL = { id: 'pupil', name: 'Pupil', kind: 'guest', bot: false } as const

export const NAMES = [PUPIL.name, TUTOR.name]

/** A lesson as the view that a server would send, so that the real arena and hand can show it. */
export function viewOf(progress: Progress): DuelView {
  const { opening, rounds, duel } = boutOf(progress)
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
    discipline: 'wizardly',
    rulesVersion: openRules.version,
    // Between questions nobody is choosing or waiting, as in a replay.
    status: asking ? 'playing' : 'over',
    seat: 0,
    scene: duel,
    result: duel.result,
    locked: [false, asking],
    awaited: asking ? [0] : [],
    move: progress.tried,
    choices: asking ? [...MOVES] : [],
  }
}
