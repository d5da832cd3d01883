import { describe, expect, test } from 'vitest'
import { LISTINGS } from '../../disciplines/registry.ts'
import { boutOf, drillOf, endsLesson, isRight, onward, placeOf, startOf } from './progress.ts'

const COURSES = await Promise.all(LISTINGS.flatMap((listing) => listing.course?.() ?? []))

/** Every listed move and every answer at every drill, by every path of a drill's own answers. */
function attempts(course, progress) {
  const { answers } = drillOf(course, progress)
  const listed = course.rules.choices(boutOf(course, progress).state, 0)
  return [...new Set([...answers, ...listed])].flatMap((move) => {
    const tried = { ...progress, tried: move }
    const leadsOn = answers.includes(move) && !endsLesson(course, tried)
    return leadsOn ? [tried, ...attempts(course, onward(course, tried))] : [tried]
  })
}
const attemptsAt = (course) =>
  course.lessons.flatMap((_, lesson) => attempts(course, startOf(lesson)))

describe.each(COURSES.map((course) => [course.rules.id, course]))('the %s course', (_, course) => {
  const { rules } = course
  const all = attemptsAt(course)

  test('after any right move the bout goes on, and the next drill can be played as written', () => {
    const starts = course.lessons.map((_, lesson) => startOf(lesson))
    const midway = all.filter((each) => isRight(course, each) && !endsLesson(course, each))
    for (const place of [...starts, ...midway.map((each) => onward(course, each))]) {
      const { state } = boutOf(course, place)
      const { ask, tutor, answers } = drillOf(course, place)
      const objectionTo = (seat, move) => rules.objection(state, seat, rules.move.parse(move))
      expect(rules.result(state), ask).toBeNull()
      expect(objectionTo(1, tutor), ask).toBeNull()
      for (const tried of answers) {
        expect(objectionTo(0, tried), ask).toBeNull()
        expect(isRight(course, { ...place, tried }), ask).toBe(true)
      }
    }
  })

  test('a wrong move is played out, and taken back whole', () => {
    const wrong = all.filter((each) => !isRight(course, each))
    expect(wrong.length).toBeGreaterThan(0)
    for (const progress of wrong) {
      expect(boutOf(course, progress).rounds).toHaveLength(progress.passed.length + 1)
      expect(onward(course, progress)).toEqual({ ...progress, tried: null })
    }
  })

  test('a bookmark leads back to its very step, and one that the lessons cannot reach is dropped', () => {
    for (const progress of all) {
      expect(placeOf(course, JSON.parse(JSON.stringify(progress)))).toEqual(progress)
    }
    const stale = [
      null,
      7,
      { lesson: 29, passed: [] },
      { lesson: 0 },
      { lesson: 0, passed: ['swish'] },
    ]
    expect(stale.map((each) => placeOf(course, each))).toEqual(stale.map(() => null))
  })
})

describe('in the Wizardly Duel', () => {
  const [course] = COURSES
  const all = attemptsAt(course)
  const exchangeOf = (progress) => boutOf(course, progress).rounds.at(-1).events[0]

  test('the tutor never fumbles, and no right answer is a fumble', () => {
    for (const progress of all) {
      const [pupil, tutor] = exchangeOf(progress).plays
      expect(tutor.fumble).toBeNull()
      if (isRight(course, progress)) expect(pupil.fumble).toBeNull()
    }
  })

  test('a tutor who announces a move plays it', () => {
    const announced = all.flatMap((progress) => {
      const { ask } = drillOf(course, progress)
      const move = /I will (Dodge|Feint|Parry|Flick|Lunge|Swish)/.exec(ask)?.[1]
      return move ? [[move.toLowerCase(), exchangeOf(progress).plays[1].move]] : []
    })
    expect(announced.length).toBeGreaterThan(0)
    for (const [said, played] of announced) expect(played).toBe(said)
  })

  test('only the last right answer ends a bout, by a Pixie Kiss that stuns', () => {
    const ended = all.filter((each) => isRight(course, each) && boutOf(course, each).state.result)
    expect(ended).toEqual([{ lesson: 3, passed: ['swish', 'dodge'], tried: 'flick' }])
    expect(boutOf(course, ended[0]).state.result).toEqual({ winner: 0, by: 'stun' })
    expect(exchangeOf(ended[0]).plays[0].stroke).toMatchObject({
      stroke: 'pixie-kiss',
      complete: true,
    })
  })
})
