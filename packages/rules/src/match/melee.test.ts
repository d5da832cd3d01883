import { describe, expect, test } from 'vitest'
import { CLOCK, Host } from './fixtures/host.ts'
import { melee } from './fixtures/melee.ts'
import { roundDice } from './seals.ts'

const open = () => new Host(melee).seatAll()
/** Seat 2 is asked about two hexes, and then seat 0 about one. */
const asking = () => open().play(2, 2, 0)

describe('a question midway', () => {
  test('holds the reveal, and is put to one seat alone, on a fresh clock', () => {
    const host = open()
    host.now = 700
    host.play(2, 2, 0)
    expect(host.view(2)).toMatchObject({
      round: 1,
      awaited: [2],
      choices: [],
      deadline: 700 + CLOCK,
      question: { index: 0, options: ['take', 'duck'] },
    })
    expect([host.view(0).question, host.view().question]).toEqual([null, null])
  })

  test('takes only one of its options, from the seat that was asked', () => {
    expect(asking().answer(2, 'run')).toBe('move.invalid')
    expect(asking().answer(0, 'take')).toBe('move.not_your_turn')
    expect(asking().answer(2, 'take', 1)).toBe('move.not_your_turn')
  })

  test('is not settled by the answer to the one before, sent again', () => {
    const host = asking()
    expect([host.answer(2, 'duck'), host.answer(2, 'duck')]).toEqual(['ok', 'repeat'])
    expect(host.view(2).question.index).toBe(1)
  })

  test('keeps its answer from another seat that guesses at it', () => {
    const host = asking()
    host.answer(2, 'duck')
    expect(host.answer(0, 'duck')).toBe(host.answer(0, 'take'))
  })

  test('gets its first option when time runs out', () => {
    const host = open().play(2, 'rest', 'rest')
    host.timeOut()
    expect(host.match.rounds[0]).toMatchObject({ answers: ['take'], scene: [3, 3, 2] })
    expect(host.view().missed).toEqual([0, 0, 0])
  })

  test('resumes the round on the same dice', () => {
    const host = asking()
    host.answer(2, 'duck', 0)
    host.answer(2, 'take', 1)
    host.answer(0, 'duck', 2)
    const roll = roundDice('seed', [null, null, null], 1)
    expect(host.match.rounds[0].answers).toEqual(['duck', 'take', 'duck'])
    expect(host.match.rounds[0].dice.map(({ value }) => value)).toEqual([roll(6), roll(6)])
    expect(host.answer(0, 'duck', 2, 1)).toBe('repeat')
  })
})

describe('on a side of two', () => {
  test('a resignation removes that seat alone', () => {
    const host = open()
    host.resign(1)
    expect(host.view(1)).toMatchObject({ result: null, awaited: [0, 2], out: [1], choices: [] })
    expect(host.move(1, 'rest')).toBe('match.out')
    host.resign(0)
    expect(host.match.result).toEqual({ winner: 1, by: 'resignation' })
  })

  test('the move of a seat that resigns is never opened', () => {
    const host = open().play(null, 2)
    host.resign(1)
    host.play('rest', null, 'rest')
    expect(host.match.rounds[0].moves).toEqual(['rest', null, 'rest'])
    expect(host.match.rounds[0].salts[1]).toBeNull()
    expect(host.view().missed).toEqual([0, 0, 0])
  })

  test('the round is revealed when the last seat awaited resigns', () => {
    const host = open().play('rest', null, 'rest')
    host.resign(1)
    expect(host.view().round).toBe(2)
  })

  test('a resignation midway starts the round’s questions over', () => {
    const host = asking()
    host.answer(2, 'duck')
    host.resign(1)
    expect(host.view(2).question.index).toBe(0)
  })

  test('a forfeit removes that seat alone, and the round is played without it', () => {
    const host = open()
    for (let round = 0; round < 3; round++) host.play('rest', null, 'rest').timeOut()
    expect(host.view()).toMatchObject({ round: 4, result: null, awaited: [0, 2] })
    expect(host.resign(1)).toBe('match.out')
  })
})
