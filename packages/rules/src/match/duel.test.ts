import { describe, expect, test } from 'vitest'
import { ranked } from '../wizardly/fixtures/spar.ts'
import { wizardly } from '../wizardly/wizardly.ts'
import { chronicleOf } from './chronicle.ts'
import { CLOCK, Host } from './fixtures/host.ts'
import { judgeMove } from './judge.ts'
import { roundDice, sealOf } from './seals.ts'

const duel = (setup) => new Host(wizardly, setup).seatAll()

/** All that could reach a viewer, but for the seals, which differ from move to move by design. */
const knownTo = (host, seat) => ({ ...chronicleOf(host.match), ...host.view(seat), seals: null })

describe('seating', () => {
  test('the duel and its clock begin when the last seat is taken', () => {
    const host = new Host(wizardly)
    host.sit('p0')
    expect(host.move(0, 'flick')).toBe('match.not_started')
    expect(host.view(0)).toMatchObject({ choices: [], deadline: null })
    host.now = 500
    host.sit('p1')
    expect(host.view(0)).toMatchObject({ round: 1, awaited: [0, 1], deadline: 500 + CLOCK })
    expect(host.view(0).choices).toHaveLength(6)
  })

  test('nobody sits twice, and a latecomer can only watch', () => {
    const host = new Host(wizardly)
    expect(['p0', 'p0', 'p1', 'p2'].map((player) => host.sit(player))).toEqual([
      'ok',
      'match.already_seated',
      'ok',
      'match.full',
    ])
    expect([host.move(2, 'flick'), host.resign(2)]).toEqual([
      'match.not_seated',
      'match.not_seated',
    ])
  })

  test('leaving before the start calls the duel off, with no winner', () => {
    const host = new Host(wizardly)
    host.sit('p0')
    host.resign(0)
    expect(host.match.result).toEqual({ winner: null, by: 'abort' })
    expect(host.sit('p1')).toBe('match.over')
  })
})

describe('a locked move', () => {
  test('is shown to its owner, and to the others only as locked', () => {
    const host = duel().play('lunge')
    expect(host.view(0)).toMatchObject({ move: 'lunge', choices: [] })
    expect(host.view(1)).toMatchObject({ locked: [true, false], move: null })
    for (const viewer of [1, null]) {
      expect(knownTo(host, viewer)).toEqual(knownTo(duel().play('parry'), viewer))
    }
  })

  test('is opened at the reveal, with the salt that proves its seal', () => {
    const host = duel().play('lunge')
    const [seal] = host.view().seals
    host.move(1, 'parry')
    const [{ moves, salts, seals }] = host.match.rounds
    expect(moves).toEqual(['lunge', 'parry'])
    expect(seals[0]).toBe(seal)
    expect(sealOf({ match: 'm', round: 1, seat: 0, move: 'lunge', salt: salts[0] })).toBe(seal)
  })

  test('is final: the same again changes nothing, and another is refused', () => {
    const host = duel(ranked('master')).play(['feint', 'lunge'])
    const before = host.match
    expect(host.move(0, [' Feint', 'LUNGE'])).toBe('repeat')
    expect(host.move(0, 'feint')).toBe('move.already_locked')
    expect(host.match).toBe(before)
  })

  test('sent again after the reveal is not played in the next round', () => {
    const host = duel().play('flick', 'parry')
    expect(host.move(0, 'flick', { round: 1 })).toBe('repeat')
    expect(host.move(0, 'parry', { round: 1 })).toBe('move.already_locked')
    expect(host.view().locked).toEqual([false, false])
  })

  test('sent again after it ended the duel is still acknowledged', () => {
    const host = duel({ rules: { roundLimit: 1 } }).play('flick', 'parry')
    expect(host.move(1, 'parry', { round: 1 })).toBe('repeat')
    expect(host.move(1, 'parry')).toBe('match.over')
  })

  test.each([0, 1])('is never opened when seat %i resigns', (quitter) => {
    const [one, another] = ['lunge', 'parry'].map((move) => duel().play(move))
    one.resign(quitter)
    another.resign(quitter)
    expect(one.match.result).toEqual({ winner: 1 - quitter, by: 'resignation' })
    expect(one.match).toEqual(another.match)
  })
})

describe('a refusal', () => {
  test.each([0, 2, -1, 1.5])('meets a move for round %d in round 1', (round) => {
    expect(duel().move(0, 'flick', { round })).toBe('move.wrong_round')
  })

  test('meets a pair from below Master', () => {
    expect(duel().move(0, ['flick', 'flick'])).toBe('move.invalid')
  })

  test('names what is not a move, however deeply it is nested', () => {
    const why = (move) =>
      judgeMove(duel().match, 'p0', { round: 1, move, salt: '' }).refusal.message
    const deep = JSON.parse(`${'['.repeat(50_000)}${']'.repeat(50_000)}`)
    expect(why('swoosh')).toMatch(/^move: "swoosh" is not a move/)
    expect(why(deep)).toMatch(/^move\[0\]: a list is not a move/)
  })

  test('meets a resignation after the end, but not one sent again', () => {
    const host = duel()
    expect([host.resign(0), host.resign(0), host.resign(1)]).toEqual(['ok', 'repeat', 'match.over'])
  })
})

describe('the clock', () => {
  test('runs on when one seat locks, and starts afresh at the reveal', () => {
    const host = duel()
    host.now = 3000
    expect(host.play('flick').view().deadline).toBe(CLOCK)
    host.now = 4000
    expect(host.play(null, 'parry').view().deadline).toBe(4000 + CLOCK)
  })

  test('sets no deadline in a duel without one', () => {
    expect(new Host(wizardly, {}, null).seatAll().view().deadline).toBeNull()
  })

  test('starts afresh when the server resumes, and keeps locked moves', () => {
    const host = duel().play('flick')
    host.now = 60_000
    host.append({ type: 'resume' })
    expect(host.view(0)).toMatchObject({ deadline: 60_000 + CLOCK, move: 'flick' })
  })

  test('makes a missed round for whoever has not locked', () => {
    const host = duel().play('flick')
    host.timeOut()
    expect(host.match.rounds[0].moves).toEqual(['flick', null])
    expect(host.view()).toMatchObject({ round: 2, missed: [0, 1], deadline: 2 * CLOCK })
    expect(host.move(1, 'parry', { round: 1 })).toBe('move.too_late')
  })

  test('forfeits the duel at the third miss in a row, and stops', () => {
    const host = duel()
    for (let round = 0; round < 3; round++) host.play('flick').timeOut()
    expect(host.view()).toMatchObject({ result: { winner: 0, by: 'forfeit' }, deadline: null })
  })
})

describe('a Grand Master’s foresight', () => {
  const seerFirst = ranked('grand-master', 'master')

  test('makes the opponent lock first', () => {
    const host = duel(seerFirst)
    expect(host.view(0)).toMatchObject({ awaited: [1], choices: [], secret: null })
    expect(host.move(0, 'flick')).toBe('move.not_your_turn')
  })

  test.each([
    ['swish', 'attack'],
    ['feint', 'defence'],
    [['parry', 'lunge'], 'defence'],
  ])('reads %j as %s, with a fresh clock', (move, foresight) => {
    const host = duel(seerFirst)
    host.now = 9000
    host.move(1, move)
    expect(host.view(0)).toMatchObject({ secret: { foresight }, deadline: 9000 + CLOCK })
    expect(host.view(0).choices).toHaveLength(6 + 36)
  })

  test('tells the Grand Master the kind and no more, and a spectator nothing', () => {
    const after = (move) => duel(seerFirst).play(null, move)
    expect(knownTo(after('flick'), 0)).toEqual(knownTo(after(['lunge', 'parry']), 0))
    expect(knownTo(after('flick'), null)).toEqual(knownTo(after('parry'), null))
    expect(after('flick').view(1).secret).toBeNull()
  })

  test('is void between two Grand Masters', () => {
    const host = duel(ranked('grand-master', 'grand-master'))
    expect(host.view().awaited).toEqual([0, 1])
    expect(host.play('flick').view(1).secret).toBeNull()
  })

  test('does not lose its round when the opponent runs out of time', () => {
    const host = duel(seerFirst)
    host.timeOut()
    expect(host.view(0)).toMatchObject({
      round: 1,
      awaited: [0],
      secret: null,
      deadline: 2 * CLOCK,
    })
    expect(host.move(1, 'flick')).toBe('move.too_late')
    expect(host.play('swish').match.rounds[0].moves).toEqual(['swish', null])
  })
})

test('a round’s dice come from the seed and the first entropy that each player sent', () => {
  const host = duel()
  host.move(0, 'parry', { entropy: 'first' })
  host.move(1, 'parry')
  host.move(0, 'flick', { entropy: 'second thoughts' })
  host.move(1, 'flick', { entropy: 'late' })
  expect(host.match.entropy).toEqual([
    { value: 'first', round: 1 },
    { value: 'late', round: 2 },
  ])
  const roll = roundDice('seed', ['first', 'late'], 2)
  const { dice } = host.match.rounds[1]
  expect(dice.length).toBeGreaterThanOrEqual(2)
  expect(dice).toEqual(dice.map(() => ({ sides: 6, value: roll(6) })))
})
