import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { runScript } from '../script/run.ts'
import { cast, play, WAIT } from './fixtures/play.ts'

test('in a pace, those who pass a DEX save go first, then the lower roll', () => {
  const order = (saves) =>
    play(
      [{ dex: 5 }, { dex: 15 }],
      [
        [
          [cast(1), cast(0)],
          [...saves, 1, 1],
        ],
      ],
    ).order
  expect([order([6, 15]), order([3, 4]), order([4, 3])]).toEqual([
    [1, 0],
    [0, 1],
    [1, 0],
  ])
})

test('a caster who is felled first never casts', () => {
  const { hp, result } = play(
    [{ hp: 1 }, {}],
    [
      [
        [cast(1), cast(0, 'fast')],
        [3, 1, 20],
      ],
    ],
  )
  expect([hp[1], result.winner]).toEqual([20, 1])
})

test('a spell at a foe who has fallen is held back, at no cost', () => {
  const duelists = [{}, { hp: 1, str: 1 }, {}]
  const { told } = play(duelists, [
    [
      [cast(1, 'fast'), WAIT, cast(1, 'range')],
      [3, 1],
    ],
  ])
  expect(told).toContain('Cedar holds back')
})

test('a caster whose mishap fells them with their foe draws', () => {
  const frail = { hp: 1, str: 1, wil: 1 }
  expect(
    play(
      [frail, frail],
      [
        [
          [cast(1, 'fire'), WAIT],
          [2, 2],
        ],
      ],
    ).result.winner,
  ).toBeNull()
})

test('a bow reaches Far, and the healthier side wins at the round limit', () => {
  const round = [[{ action: 'strike', target: 1 }, null], [5]]
  const { result } = play([{ weapon: 'bow', gifted: 0 }, {}], [round], {
    range: 'far',
    roundLimit: 1,
  })
  expect(result).toEqual({ winner: 0, by: 'limit' })
})

test.each([
  [{}, { ...cast(1), dice: 5 }, 'from 1 to 4, not 5'],
  [{}, cast(1, 'fire', 'range', 'fast', 'force'), '3 tags at most'],
  [{}, { ...cast(1, 'fire'), dice: 1 }, 'needs 2 Magic Dice'],
  [{}, cast(1, 'range', 'Range'), 'Range twice'],
  [{}, cast(1, 'stun', 'befuddle'), 'one Discipline'],
  [{}, cast(1, 'fire', 'ice'), 'one Element'],
  [{}, { ...cast(1), step: 'closer' }, 'only a Fast one'],
  [{}, cast(0), 'your own target'],
  [{}, cast(5), 'nobody is dueling in seat 5'],
  [{}, { action: 'cast' }, 'name a seat'],
  [{}, { action: 'guard', dice: 2 }, '"dice" has no place'],
  [{}, { action: 'strike', target: 1 }, 'is Near, and this reaches only Close'],
  [{ tome: ['ice'] }, cast(1, 'fire'), 'Fire is not in your tome'],
  [{ gifted: 1 }, cast(1, 'fire'), 'you have 1'],
  [{ gear: 7 }, cast(1, 'fire'), 'needs an empty slot'],
  [{ gear: 9 }, WAIT, 'take 11 slots'],
  [{ lost: { hp: 21 } }, WAIT, 'lost 21 of 20 HP'],
  [{ lost: { wil: 12 } }, WAIT, 'delirious cannot fight'],
])('%j with %j is refused: %s', (duelist, move, reason) => {
  expect(() => play([duelist, {}], [[[move, WAIT]]])).toThrow(reason)
})

test('the example resolves to its end', () => {
  const example = readFileSync(new URL('../../../../examples/sculpt.json', import.meta.url), 'utf8')
  expect(runScript(JSON.parse(example)).run.result).toEqual({ winner: 0, by: 'defeat' })
})
