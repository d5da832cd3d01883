import { describe, expect, test } from 'vitest'
import { wizardly } from '../wizardly/wizardly.ts'
import { chronicleOf } from './chronicle.ts'
import { CLOCK, Host } from './fixtures/host.ts'
import { absentSeats, nextLapse, THERE_AFTER_MOVE_MS } from './wait.ts'

const duel = () => new Host(wizardly).waiting().seatAll()
const absent = (host, ...there) => absentSeats(host.match, host.now, (id) => there.includes(id))

describe('a clock that waits', () => {
  test('stands through moves and reveals, and runs for good once started', () => {
    const host = duel().play('flick', 'parry').play('dodge')
    expect(host.view(1)).toMatchObject({ round: 2, waiting: true, deadline: null })
    host.now = 500
    host.append({ type: 'start' })
    expect(host.view(0)).toMatchObject({ waiting: false, deadline: 500 + CLOCK, move: 'dodge' })
    host.now = 900
    host.play(null, 'dodge')
    expect(host.view(0)).toMatchObject({ round: 3, deadline: 900 + CLOCK })
    expect(absent(host)).toEqual([])
  })

  test('counts a seat as there for a while after its move', () => {
    const host = duel()
    expect([absent(host), absent(host, 'p1')]).toEqual([[0, 1], [0]])
    host.play('flick')
    host.now = THERE_AFTER_MOVE_MS - 1
    expect([absent(host), nextLapse(host.match, host.now)]).toEqual([[1], THERE_AFTER_MOVE_MS])
    host.now++
    expect([absent(host), nextLapse(host.match, host.now)]).toEqual([[0, 1], null])
  })
})

describe('calling off', () => {
  test('costs nothing while the clock waits, and leaves a locked move unopened', () => {
    const host = duel().play('flick', 'parry').play('lunge')
    expect([host.callOff(1), host.callOff(1), host.callOff(0)]).toEqual(['ok', 'repeat', 'repeat'])
    expect(host.view()).toMatchObject({
      result: { winner: null, by: 'abort' },
      calledOff: { cause: 'withdrawn', seats: [1] },
      waiting: false,
    })
    expect(JSON.stringify([chronicleOf(host.match), host.view(1)])).not.toContain('lunge')
  })

  test('is granted in a friendly duel to one who never moved, and refused to one who did', () => {
    const host = new Host(wizardly).seatAll().play(null, 'flick')
    expect([host.callOff(1), host.callOff(0, false)]).toEqual(['match.begun', 'match.begun'])
    host.timeOut()
    expect([host.callOff(1), host.callOff(2)]).toEqual(['match.begun', 'match.not_seated'])
    expect(host.callOff(0)).toBe('ok')
    expect(host.match.result).toEqual({ winner: null, by: 'abort' })
  })

  test('is not resigning, which loses a waiting duel like any other', () => {
    const host = duel()
    host.resign(0)
    expect(host.match.result).toEqual({ winner: 1, by: 'resignation' })
    expect(host.callOff(0)).toBe('match.over')
  })
})
