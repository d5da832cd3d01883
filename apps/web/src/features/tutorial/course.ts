import { recordingDice } from '@wandplay/rules'
import {
  DEFAULT_HP,
  type Duel,
  type Exchange,
  MOVE_TITLES,
  MOVES,
  type Move,
  resolveRound,
  startDuel,
} from '@wandplay/rules/wizardly'
import type { DuelView } from '../../disciplines/wizardly/board/view.ts'
import { LESSONS } from './lessons.ts'

/** How far the pupil has come. All else is worked out from this. */
export interface Progress {
  lesson: number
  /** The right answers so far in this lesson. */
  passed: readonly Move[]
  /** The move whose consequence is on show. */
  tried: Move | null
}

export const startOf = (lesson: number): Progress => ({ lesson, passed: [], tried: null })

export const lessonOf = ({ lesson }: Progress) => LESSONS[lesson] ?? LESSONS[0]

export function drillOf(progress: Progress) {
  const { drills } = lessonOf(progress)
  return drills[progress.passed.length] ?? drills[0]
}

export const isRight = (progress: Progress) =>
  progress.tried !== null && drillOf(progress).answers.includes(progress.tried)

export const endsLesson = (progress: Progress) =>
  isRight(progress) && progress.passed.length + 1 === lessonOf(progress).drills.length

export const endsCourse = (progress: Progress) =>
  endsLesson(progress) && progress.lesson + 1 === LESSONS.length

/** On to the next drill after a right answer, and back to the same one after a wrong one. */
export function onward(progress: Progress): Progress {
  const { lesson, passed, tried } = progress
  if (endsLesson(progress)) return startOf(lesson + 1)
  return { lesson, passed: tried && isRight(progress) ? [...passed, tried] : passed, tried: null }
}

/** The place that a bookmark stands for, if these lessons can lead to it. */
export function placeOf(bookmark: unknown): Progress | null {
  const { lesson = -1, passed, tried }: Partial<Progress> = Object(bookmark)
  const drills = LESSONS[lesson]?.drills
  if (!drills || !Array.isArray(passed) || passed.length >= drills.length) return null
  if (!passed.every((move, step) => drills[step]?.answers.includes(move))) return null
  return { lesson, passed, tried: MOVES.find((move) => move === tried) ?? null }
}

/** The pupil throws a 5 and the tutor a 2: a margin that no modifier in the lessons undoes. */
function loadedDice() {
  let throws = 0
  return recordingDice(() => (throws++ % 2 === 0 ? 5 : 2))
}

/** The lesson's bout so far, by the rules. */
export function boutOf(progress: Progress) {
  const { drills, wounds = 0 } = lessonOf(progress)
  const sheet = { hp: DEFAULT_HP, wand: 0 }
  const opening = startDuel({
    rules: { caldwen: false, gentlefolk: false, disgrace: false, roundLimit: null },
    duelists: [sheet, { ...sheet, damage: wounds }],
  })
  const played = [...progress.passed, progress.tried]
  const rounds: DuelView['rounds'][number][] = []
  let duel: Duel = opening
  for (const [index, { tutor, counters }] of drills.entries()) {
    const move = played[index]
    if (!move) break
    const moves = [move, counters?.[move] ?? tutor] as const
    const { roll, rolls: dice } = loadedDice()
    const { state, events } = resolveRound(duel, moves, roll)
    duel = state
    const unsealed = { salts: [], seals: [], answers: [] }
    rounds.push({ round: index + 1, moves: [...moves], dice, events, scene: state, ...unsealed })
  }
  return { opening, rounds, duel }
}

/** What came of a wrong move, in the tutor's words. */
export function consequenceOf({ plays: [own], outcome }: Exchange) {
  if (own?.fumble === 'recover') return 'A fumble, and your wand is still on the floor.'
  if (own?.fumble) return 'A fumble: you broke your duty, so my move succeeded in full.'
  if (outcome.type !== 'success') return 'A Nil: both moves failed, and it cost us both.'
  if (outcome.seat === 0) {
    return outcome.by === 'initiative'
      ? 'The dice saved you, but it is not what I asked.'
      : 'That wins the round, but it is not what I asked.'
  }
  return `My ${MOVE_TITLES[outcome.move]} beats that.`
}
