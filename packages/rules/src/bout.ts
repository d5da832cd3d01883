import type { BaseSetup, Discipline, Question, RoundInput } from './discipline.ts'

export const MISSES_TO_FORFEIT = 3

/** A discipline's state, with the count of missed rounds that all disciplines share. */
export interface Bout {
  state: unknown
  /** Rounds missed in a row, by seat. */
  missed: readonly number[]
}

export function startBout(discipline: Discipline, setup: BaseSetup): Bout {
  return { state: discipline.start(setup), missed: setup.duelists.map(() => 0) }
}

/** The set-up of a duel's first seats, each on the side that it has in the whole. */
export function firstSeats(discipline: Discipline, setup: BaseSetup, count: number): BaseSetup {
  if (count === setup.duelists.length) return setup
  const sides = discipline.sides(setup)
  const duelists = setup.duelists.map((duelist, seat) => ({ ...duelist, side: sides[seat] }))
  return { ...setup, duelists: duelists.slice(0, count) }
}

/** The bout with as many seats as that. Those that it lacks come in as the set-up has them. */
export function reinforced(
  discipline: Discipline,
  bout: Bout,
  setup: BaseSetup,
  count = setup.duelists.length,
): Bout {
  const seats = bout.missed.length
  if (seats >= count || !discipline.reinforce) return bout
  const fresh = discipline.start(firstSeats(discipline, setup, seats + 1))
  const state = discipline.reinforce(bout.state, fresh)
  return reinforced(discipline, { state, missed: [...bout.missed, 0] }, setup, count)
}

export const isInPlay = (discipline: Discipline, bout: Bout, seat: number) =>
  discipline.lockOrder(bout.state).some((group) => group.includes(seat))

/** Plays one round. A third miss in a row forfeits before anything else in it resolves. */
export function playRound(
  discipline: Discipline,
  bout: Bout,
  moves: readonly unknown[],
  input: RoundInput,
): { bout: Bout; events: unknown[] } | { question: Question } {
  const missed = bout.missed.map((count, seat) =>
    moves[seat] === null && isInPlay(discipline, bout, seat) ? count + 1 : 0,
  )
  const forfeits = missed
    .map((_, seat) => seat)
    .filter((seat) => missed[seat] === MISSES_TO_FORFEIT)
  const state = forfeits.length ? discipline.withdraw(bout.state, forfeits, 'forfeit') : bout.state
  if (discipline.result(state)) return { bout: { state, missed }, events: [] }

  const resolved = discipline.resolve(state, moves, input)
  if ('question' in resolved) return resolved
  return { bout: { state: resolved.state, missed }, events: resolved.events }
}
