import fc from 'fast-check'
import { expect, test } from 'vitest'
import { disciplineById } from '../disciplines.ts'
import { openMatch } from '../match/index.ts'
import {
  afterOutage,
  afterPause,
  extended,
  judgeOverdue,
  noteEntry,
  openPeriod,
  openWaiting,
  pairLeague,
  reminderAt,
  roundsToMeetAll,
  totalsOf,
} from './index.ts'

const HOUR = 3_600_000
const DAY = 24 * HOUR

/** A duel that opens at 0, after these moves: each a seat and a time. Two Parries decide nothing. */
function after(...moves) {
  const discipline = disciplineById('wizardly')
  const charter = { id: 'm', seed: 's', discipline, setup: discipline.setup.parse({}), clock: null }
  return [
    ...[0, 1].map((seat) => ({ type: 'sit', seat, player: `${seat}`, entrant: {}, at: 0 })),
    ...moves.map(([seat, at]) => ({ type: 'move', seat, move: ['parry'], salt: 'x', at })),
  ].reduce(noteEntry, openWaiting(openMatch(charter)))
}

test('in a double league all meet once in each seat, and play or rest once a round', () => {
  for (let size = 2; size <= 13; size++) {
    const rounds = Array.from({ length: 2 * roundsToMeetAll(size) }, (_, at) =>
      pairLeague(size, at),
    )
    for (const round of rounds) {
      expect(new Set(round.flat().filter((seed) => seed !== null)).size).toBe(size)
      expect(round).toHaveLength(Math.ceil(size / 2))
    }
    const fixtures = (some) => some.flat().filter((pair) => !pair.includes(null))
    expect(new Set(fixtures(rounds).map(String)).size).toBe(size * (size - 1))
    const single = fixtures(rounds.slice(0, rounds.length / 2))
    expect(new Set(single.map((pair) => `${pair.toSorted()}`)).size).toBe((size * (size - 1)) / 2)
    for (let seed = 0; seed < size; seed++) {
      const firsts = single.filter(([first]) => first === seed).length
      expect(Math.abs(2 * firsts - (size - 1))).toBeLessThanOrEqual(1)
    }
  }
})

test('waiting counts only while one seat alone is awaited, and not past the deadline', () => {
  const waiting = after([0, 10], [1, 30], [1, 50], [0, 55], [1, 90])
  expect(totalsOf(waiting, openPeriod(0, 100), 95)).toEqual([10, 20])
  expect(totalsOf(waiting, openPeriod(0, 100), 500)).toEqual([15, 20])
})

test('at the deadline the longer wait loses, a tenth apart draws, and no move scores nothing', () => {
  const judged = (...moves) => judgeOverdue(after(...moves), openPeriod(0, 100))
  expect(judged([0, 89])).toEqual({ type: 'award', winner: 0 })
  expect(judged([0, 90])).toEqual({ type: 'award', winner: null })
  // Whose turn it is at the end does not matter.
  expect(judged([1, 0], [0, 70], [0, 71])).toEqual({ type: 'award', winner: 1 })
  expect(judged()).toMatchObject({ type: 'abort', why: { cause: 'unplayed' } })
})

test('a pause gives all its time back, and an outage what the round had, up to a day', () => {
  const week = openPeriod(0, 7 * DAY)
  const span = (from, until) => ({ from: from * DAY, until: until * DAY })
  expect(afterPause(week, span(1, 3)).deadline).toBe(9 * DAY)
  expect(afterOutage(week, span(1, 3)).deadline).toBe(7 * DAY)
  expect(afterOutage(week, span(5, 9)).deadline).toBe(10 * DAY)
  expect(afterOutage(week, span(6.5, 9)).deadline).toBe(9.5 * DAY)
  expect(afterOutage(week, span(7, 9))).toBe(week)
  expect([week, extended(week, 8 * DAY), openPeriod(0, HOUR)].map(reminderAt)).toEqual([
    6 * DAY,
    7 * DAY,
    0.75 * HOUR,
  ])
})

test('the totals are those of a count tick by tick, whatever the moves and stoppages', () => {
  const steps = fc.array(fc.tuple(fc.nat(1), fc.nat(15), fc.nat(15)), { maxLength: 6 })
  const stops = fc.array(fc.tuple(fc.nat(30), fc.nat(20)), { maxLength: 3 })
  const property = fc.property(steps, stops, (rounds, gaps) => {
    const moves = []
    for (const [first, both, alone] of rounds) {
      const at = (moves.at(-1)?.[1] ?? 0) + both
      moves.push([first, at], [1 - first, at + alone])
    }
    let [period, end] = [openPeriod(0, 100), 0]
    for (const [gap, length] of gaps) {
      period = afterPause(period, { from: end + gap, until: end + gap + length })
      end += gap + length
    }
    const counted = [0, 0]
    for (let tick = 0; tick < period.deadline; tick++) {
      const made = moves.filter(([, at]) => at <= tick)
      const stopped = period.stoppages.some(({ from, until }) => from <= tick && tick < until)
      if (made.length % 2 === 1 && !stopped) counted[1 - made.at(-1)[0]]++
    }
    expect(totalsOf(after(...moves), period, Infinity)).toEqual(counted)
  })
  fc.assert(property, { seed: 1, numRuns: 100 })
})
