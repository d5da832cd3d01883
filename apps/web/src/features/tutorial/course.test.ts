import { MOVES } from '@wandplay/rules/wizardly'
import { expect, test } from 'vitest'
import { boutOf, drillOf, endsLesson, isRight, onward, placeOf, startOf } from './course.ts'
import { LESSONS } from './lessons.ts'

/** Every move at every drill, by every path of right answers. */
function attempts(progress) {
  return MOVES.flatMap((move) => {
    const tried = { ...progress, tried: move }
    return isRight(tried) && !endsLesson(tried) ? [tried, ...attempts(onward(tried))] : [tried]
  })
}
const all = LESSONS.flatMap((_, lesson) => attempts(startOf(lesson)))
const exchangeOf = (progress) => boutOf(progress).rounds.at(-1).events[0]

test('the tutor never fumbles, and no right answer is a fumble', () => {
  for (const progress of all) {
    const [pupil, tutor] = exchangeOf(progress).plays
    expect(tutor.fumble).toBeNull()
    if (isRight(progress)) expect(pupil.fumble).toBeNull()
  }
})

test('a tutor who announces a move plays it', () => {
  const announced = all.flatMap((progress) => {
    const move = /I will (Dodge|Feint|Parry|Flick|Lunge|Swish)/.exec(drillOf(progress).ask)?.[1]
    return move ? [[move.toLowerCase(), exchangeOf(progress).plays[1].move]] : []
  })
  expect(announced.length).toBeGreaterThan(0)
  for (const [said, played] of announced) expect(played).toBe(said)
})

test('a wrong move is taken back whole', () => {
  for (const progress of all.filter((each) => !isRight(each))) {
    expect(onward(progress)).toEqual({ ...progress, tried: null })
  }
})

test('a bookmark leads back to its very step, and one that the lessons cannot reach is dropped', () => {
  for (const progress of all)
    expect(placeOf(JSON.parse(JSON.stringify(progress)))).toEqual(progress)
  const stale = [
    null,
    7,
    { lesson: 9, passed: [] },
    { lesson: 0 },
    { lesson: 0, passed: ['swish'] },
  ]
  expect(stale.map(placeOf)).toEqual(stale.map(() => null))
})

test('only the last right answer ends a bout, by a Pixie Kiss that stuns', () => {
  const ended = all.filter((progress) => isRight(progress) && boutOf(progress).duel.result)
  expect(ended).toEqual([{ lesson: 3, passed: ['swish', 'dodge'], tried: 'flick' }])
  expect(boutOf(ended[0]).duel.result).toEqual({ winner: 0, by: 'stun' })
  expect(exchangeOf(ended[0]).plays[0].stroke).toMatchObject({
    stroke: 'pixie-kiss',
    complete: true,
  })
})
