import type { Question } from '../discipline.ts'
import type { Result } from '../result.ts'
import { awaitedSeats, lockedMove, type Match, roundOf, sealOfLock } from './match.ts'

/** Where a match stands, as one viewer may know it. */
export interface Standing<Move = unknown, Secret = unknown> {
  /** Grows with every entry in the log, so a client can tell which of two standings is newer. */
  position: number
  round: number
  locked: boolean[]
  seals: (string | null)[]
  awaited: number[]
  /** The seats that have left a duel which goes on without them. */
  out: number[]
  /** Rounds missed in a row, by seat. */
  missed: readonly number[]
  deadline: number | null
  result: Result | null
  /** The viewer's own locked move. */
  move: Move | null
  choices: Move[]
  secret: Secret | null
  question: (Question & { index: number }) | null
}

/** The only way from a match's secrets to a client. A null seat is a spectator. */
export function standingOf(match: Match, seat: number | null): Standing {
  const { turn, players, charter } = match
  const awaited = awaitedSeats(match)
  const inPlay = turn && charter.discipline.lockOrder(turn.bout.state).flat()
  const everyones: Standing = {
    position: match.position,
    round: roundOf(match),
    locked: players.map((_, other) => Boolean(turn?.locks[other])),
    seals: players.map((_, other) => sealOfLock(turn?.locks[other])),
    awaited,
    out: [...players.keys()].filter((other) => inPlay && !inPlay.includes(other)),
    missed: turn?.bout.missed ?? players.map(() => 0),
    deadline: turn?.deadline ?? null,
    result: match.result,
    move: null,
    choices: [],
    secret: null,
    question: null,
  }
  if (seat === null || !turn) return everyones

  const { state } = turn.bout
  const called = awaited.includes(seat)
  return {
    ...everyones,
    move: lockedMove(turn.locks[seat]),
    choices: called && !turn.question ? charter.discipline.choices(state, seat) : [],
    secret: charter.discipline.secret(state, seat, turn.locks.map(lockedMove)),
    question: called && turn.question ? { ...turn.question, index: turn.answers.length } : null,
  }
}
