import { MOVES, openRules } from '@wandplay/rules/wizardly'
import type { DuelView } from '../../disciplines/wizardly/board/view.ts'
import { boutOf, type Progress } from './course.ts'

export const TUTOR = {
  id: 'wizardly:tutor',
  name: 'The Tutor',
  kind: 'builtin',
  bot: false,
} as const
const PUPIL = { id: 'pupil', name: 'Pupil', kind: 'guest', bot: false } as const

export const NAMES = [PUPIL.name, TUTOR.name]

/** A lesson as the view that a server would send, so that the real arena and hand can show it. */
export function viewOf(progress: Progress): DuelView {
  const { opening, rounds, duel } = boutOf(progress)
  const asking = progress.tried === null
  return {
    id: `lesson-${progress.lesson}`,
    url: '',
    discipline: 'wizardly',
    origin: 'friendly',
    rulesVersion: openRules.version,
    // Between questions nobody is choosing or waiting, as in a replay.
    status: asking ? 'playing' : 'over',
    seat: 0,
    seats: [PUPIL, TUTOR].map((player, side) => ({ side, player, character: null, rating: null })),
    clock: 'none',
    listed: false,
    perks: false,
    invited: null,
    stakes: { rated: false, because: 'friendly' },
    table: null,
    tournament: null,
    seedHash: '',
    watchers: 0,
    absent: [],
    rematch: { offers: [], match: null, until: null, closed: null },
    time: 0,
    opening,
    rounds,
    scene: duel,
    result: duel.result,
    position: rounds.length,
    round: rounds.length + 1,
    locked: [false, asking],
    seals: [null, null],
    awaited: asking ? [0] : [],
    out: [],
    missed: [0, 0],
    deadline: null,
    waiting: false,
    calledOff: null,
    move: progress.tried,
    choices: asking ? [...MOVES] : [],
    secret: null,
    question: null,
  }
}
