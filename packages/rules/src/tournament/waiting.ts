import { sumOf } from '../dice.ts'
import { applyEntry } from '../match/fold.ts'
import { awaitedSeats, callOff, type Entry, type Input, type Match } from '../match/match.ts'
import { marginOf, type Period, type Span } from './period.ts'

/** A match, and what its log so far says of who kept whom waiting. */
export interface Waiting {
  match: Match
  /** Each time that one seat alone was awaited. The last may have no end yet. */
  stretches: readonly (Span & { seat: number })[]
  moved: boolean
}

export const openWaiting = (match: Match): Waiting => ({ match, stretches: [], moved: false })

/** The seat that is awaited while no other is. */
export function awaitedAlone(match: Match) {
  const [seat = null, ...others] = awaitedSeats(match)
  return others.length === 0 ? seat : null
}

export function noteEntry(before: Waiting, entry: Entry): Waiting {
  const match = applyEntry(before.match, entry)
  const seat = awaitedAlone(match)
  const ended = before.stretches.map((each) =>
    each.until === Infinity ? { ...each, until: entry.at } : each,
  )
  return {
    match,
    stretches: seat === null ? ended : [...ended, { seat, from: entry.at, until: Infinity }],
    moved: before.moved || entry.type === 'move',
  }
}

const overlap = (...spans: Span[]) =>
  Math.max(
    0,
    Math.min(...spans.map(({ until }) => until)) - Math.max(...spans.map(({ from }) => from)),
  )

/** By seat, how long each has kept the other waiting by a time: within the round, and outside its stoppages. */
export function totalsOf({ match, stretches }: Waiting, period: Period, time: number) {
  const round = { from: period.opensAt, until: Math.min(time, period.deadline) }
  const counted = (stretch: Span) =>
    overlap(stretch, round) -
    sumOf(period.stoppages.map((stoppage) => overlap(stretch, round, stoppage)))
  return match.players.map((_, seat) =>
    sumOf(stretches.filter((each) => each.seat === seat).map(counted)),
  )
}

/** The seat that these totals give a fixture to, or null for a draw. */
export function aheadBy([first = 0, second = 0]: readonly number[], margin: number) {
  return Math.abs(first - second) <= margin ? null : Number(first > second)
}

/** What to log for a fixture that is unfinished at its deadline. */
export function judgeOverdue(waiting: Waiting, period: Period): Input {
  if (!waiting.moved) return callOff('unplayed', [0, 1])
  const totals = totalsOf(waiting, period, period.deadline)
  return { type: 'award', winner: aheadBy(totals, marginOf(period)) }
}
