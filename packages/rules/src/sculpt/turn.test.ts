import { expect, test } from 'vitest'
import { cast, play, trick, WAIT } from './fixtures/play.ts'

const PAIR = [{}, {}]
const GUARD = { action: 'guard' }
const FAST = cast(1, 'fast')
const STRIKE = { action: 'strike', target: 1 }
const step = (way, target = 1) => ({ action: 'step', step: way, target })
const both = (first, second) => ({ ...first, second })
const once = (moves, dice, duelists = PAIR) => play(duelists, [[moves, dice]])

test('two Fast spells are two throws: dice match only within one', () => {
  expect(once([both(FAST, FAST), WAIT], [4, 1, 4, 1])).toMatchObject({
    hp: [20, 8],
    fatigue: [2, 0],
  })
})

test('two actions are a full turn, and come after a quick one', () => {
  expect(once([both(FAST, FAST), GUARD], [4, 1, 4, 1])).toMatchObject({
    order: [1, 0, 0],
    hp: [20, 14],
  })
})

test.each([
  ['a trick and a Fast spell', both(trick(1, 'trip'), FAST), [1, 20, 3, 1], /prone.* takes 5/],
  ['two tricks', both(trick(1, 'trip'), trick(1, 'disarm')), [1, 20, 1, 20], /prone.*disarmed/],
  ['a Fast spell and a step', both(FAST, step('away')), [3, 1], /takes 5.* steps away/],
  ['a step and a strike', both(step('closer'), STRIKE), [6], /steps closer.* takes 6/],
  ['two steps', both(step('away'), step('closer')), [], /steps away.* steps closer/],
])('%s share a turn', (_, move, dice, told) => {
  expect(once([move, WAIT], dice).told).toMatch(told)
})

test('a guard holds through the action after it', () => {
  expect(once([both(GUARD, step('closer')), cast(0)], [1, 20, 5]).hp[0]).toBe(17)
})

test('each action has its own target', () => {
  const { hp } = once([both(FAST, cast(2, 'fast')), WAIT, WAIT], [1, 2, 3, 2], [{}, {}, {}])
  expect(hp).toEqual([20, 17, 15])
})

test('a second strike is impaired', () => {
  const twice = (dice) => once([both(STRIKE, STRIKE), WAIT], dice, [{ weapon: 'bow' }, {}])
  expect(twice([6, 4]).hp[1]).toBe(10)
  expect(() => twice([6, 5])).toThrow('a d4 cannot show 5')
})

test('a trip costs the second action, and a stun both', () => {
  const caught = (name, second, dice) =>
    once([both(FAST, second), trick(0, name)], [1, 20, ...dice])
  expect(caught('trip', FAST, [3, 1, 6, 5])).toMatchObject({ hp: [20, 15], fatigue: [2, 0] })
  expect(caught('trip', step('away'), [3, 1]).places).toEqual([1, 2])
  expect(caught('stun', FAST, [3, 1, 6, 5]).hp).toEqual([20, 20])
})

test('the second action is not taken once the duel is won', () => {
  expect(once([both(FAST, FAST), WAIT], [3, 1], [{}, { hp: 1, str: 1 }]).order).toEqual([0])
})

test.each([
  [{}, both(cast(1), GUARD), 'only a Fast one can share'],
  [{}, both(GUARD, cast(1)), 'only a Fast one can share'],
  [{}, both({ ...FAST, step: 'closer' }, GUARD), 'a step is one of them'],
  [{}, both(GUARD, { ...FAST, step: 'closer' }), 'a step is one of them'],
  [{}, both(GUARD, both(GUARD, GUARD)), 'second'],
  [{}, both(GUARD, WAIT), 'leave out "second"'],
  [{}, both(GUARD, { action: 'strike' }), 'name a seat'],
  [{}, both(cast(1, 'fast', 'fire'), FAST), 'takes 5 Magic Dice'],
  [{ gear: 5 }, both(FAST, FAST), 'needs an empty slot'],
  [{}, both(step('away'), FAST), 'the target is Far'],
  [{}, both(step('away'), step('away')), 'your back is to the wall'],
])('%j with %j is refused: %s', (duelist, move, reason) => {
  expect(() => once([move, WAIT], [], [duelist, {}])).toThrow(reason)
})

test('version 1 pairs only a step', () => {
  expect(() => play(PAIR, [[[both(FAST, FAST), WAIT]]], {}, 1)).toThrow('only a step can be paired')
})
