import type { Dice } from '@wandplay/rules'
import { recordingDice } from '@wandplay/rules'
import type { PlayedRound } from '@wandplay/rules/match'
import type { Course, Drill, Faces } from '../../match/course.ts'

/** How far the pupil has come. All else is worked out from this. */
export interface Progress {
  lesson: number
  /** The right answers so far in this lesson. */
  passed: readonly unknown[]
  /** The move whose consequence is on show, or null. */
  tried: unknown
}

export const startOf = (lesson: number): Progress => ({ lesson, passed: [], tried: null })

export const lessonOf = ({ lessons }: Course, { lesson }: Progress) => lessons[lesson] ?? lessons[0]

export function drillOf(course: Course, progress: Progress) {
  const { drills } = lessonOf(course, progress)
  return drills[progress.passed.length] ?? drills[0]
}

const passes = ({ rules }: Course, drill: Drill, move: unknown) => {
  // Reading a move puts its fields in one order.
  const written = (each: unknown) => JSON.stringify(rules.move.safeParse(each).data)
  return drill.accepts?.(move) ?? drill.answers.map(written).includes(written(move))
}

export const isRight = (course: Course, progress: Progress) =>
  progress.tried !== null && passes(course, drillOf(course, progress), progress.tried)

export const endsLesson = (course: Course, progress: Progress) =>
  isRight(course, progress) &&
  progress.passed.length + 1 === lessonOf(course, progress).drills.length

export const endsCourse = (course: Course, progress: Progress) =>
  endsLesson(course, progress) && progress.lesson + 1 === course.lessons.length

/** On to the next drill after a right answer, and back to the same one after a wrong one. */
export function onward(course: Course, progress: Progress): Progress {
  const { lesson, passed, tried } = progress
  if (endsLesson(course, progress)) return startOf(lesson + 1)
  return { lesson, passed: isRight(course, progress) ? [...passed, tried] : passed, tried: null }
}

/** The place that a bookmark stands for, if these lessons can lead to it. */
export function placeOf(course: Course, bookmark: unknown): Progress | null {
  const { lesson = -1, passed, tried = null }: Partial<Progress> = Object(bookmark)
  const drills = course.lessons[lesson]?.drills
  if (!drills || !Array.isArray(passed) || passed.length >= drills.length) return null
  const { rules } = course
  let place = startOf(lesson)
  const isOpen = (move: unknown) =>
    rules.move.safeParse(move).success && !rules.objection(boutOf(course, place).state, 0, move)
  for (const move of passed) {
    const answered = { ...place, tried: move }
    if (!isOpen(move) || !isRight(course, answered)) return null
    place = onward(course, answered)
  }
  return isOpen(tried) ? { ...place, tried } : place
}

function loadedDice(faces: Faces): Dice {
  const thrown = new Map<number, number>()
  return (sides) => {
    const nth = thrown.get(sides) ?? 0
    thrown.set(sides, nth + 1)
    const loaded = faces[sides]
    return loaded?.[nth % loaded.length] ?? Math.ceil(sides / 2)
  }
}

function playDrill({ rules, dice }: Course, drill: Drill, state: unknown, move: unknown) {
  const moves = [move, drill.counter?.(move) ?? drill.tutor].map((each) => rules.move.parse(each))
  const answers: string[] = []
  for (;;) {
    const { roll, rolls } = recordingDice(loadedDice({ ...dice, ...drill.dice }))
    const resolved = rules.resolve(state, moves, { roll, answers })
    if (!('question' in resolved)) return { ...resolved, moves, answers, dice: rolls }
    const { options } = resolved.question
    answers.push(options.find((each) => each === drill.replies?.[answers.length]) ?? options[0])
  }
}

/** The lesson's bout so far, by the rules. */
export function boutOf(course: Course, progress: Progress) {
  const { rules } = course
  const { drills, setup = {} } = lessonOf(course, progress)
  let state = rules.start(rules.setup.parse(setup))
  const opening = rules.scene(state)
  const played = [...progress.passed, progress.tried]
  const rounds: PlayedRound[] = []
  for (const [index, drill] of drills.entries()) {
    const move = played[index] ?? null
    if (move === null) break
    const { state: after, ...round } = playDrill(course, drill, state, move)
    state = after
    rounds.push({ ...round, round: index + 1, scene: rules.scene(state), salts: [], seals: [] })
  }
  return { opening, rounds, state }
}
