import { type Bout, isInPlay, playRound } from '../bout.ts'
import { REFEREE } from '../discipline.ts'
import type { Result } from '../result.ts'
import type { ScriptWithdrawal } from '../script/script.ts'
import {
  awaitedSeats,
  entropyBy,
  lockedMove,
  type Match,
  type PlayedRound,
  roundOf,
  sealOfLock,
  type Turn,
} from './match.ts'
import { DieWanted, tableDice } from './real-dice.ts'
import { roundDice } from './seals.ts'

// The steps by which a round begins, waits and is revealed.

/** Dropping the turn drops any move still locked in it, which is therefore never opened. */
export const end = (match: Match, result: Result): Match => ({
  ...match,
  result,
  turn: null,
  lastState: match.turn?.bout.state,
})

export function restartClock(match: Match, turn: Turn, at: number): Match {
  const { clock } = match.charter
  const stopped = match.wait || turn.paused || awaitedSeats({ ...match, turn }).includes(REFEREE)
  return { ...match, turn: { ...turn, deadline: clock === null || stopped ? null : at + clock } }
}

const UNASKED = {
  question: null,
  answers: [],
  answerers: [],
  answeredAfter: [],
  die: null,
  thrown: [],
  byHand: true,
}

/** Whether the round has been given anything besides its moves. */
export const canRestart = (turn: Turn) => turn.thrown.length + turn.answers.length > 0

export const restarted = (turn: Turn): Turn => ({ ...turn, ...UNASKED })

export function withoutLastDie(turn: Turn): Turn {
  const thrown = turn.thrown.slice(0, -1)
  const answeredAfter = turn.answeredAfter.filter((dice) => dice <= thrown.length)
  const answers = turn.answers.slice(0, answeredAfter.length)
  const answerers = turn.answerers.slice(0, answeredAfter.length)
  return { ...restarted(turn), thrown, answers, answerers, answeredAfter }
}

export function beginRound(match: Match, bout: Bout, at: number, earlier: Turn['earlier'] = []) {
  const locks = match.players.map(() => null)
  const paused = match.turn?.paused ?? false
  const turn = {
    bout,
    locks,
    shelved: [],
    ...UNASKED,
    earlier,
    paused,
    deadline: null,
    deciding: null,
  }
  return restartClock(match, turn, at)
}

/** Ends a duel that is decided, unless a game master may yet want to take the last round back. */
function endIfDecided(match: Match): Match {
  const { charter, turn } = match
  const result = turn && charter.discipline.result(turn.bout.state)
  return result && !charter.referee ? end(match, result) : match
}

/** Puts a changed state under the round being played, as when a seat leaves. */
export function changeState(match: Match, turn: Turn, state: unknown): Match {
  const { discipline } = match.charter
  const bout = { ...turn.bout, state }
  const shelved = turn.locks.map((lock, owner) => lock ?? turn.shelved[owner] ?? null)
  const locks = shelved.map((lock, owner) => (isInPlay(discipline, bout, owner) ? lock : null))
  // The round starts over, so earlier answers may no longer fit its questions.
  const changed = { ...turn, bout, locks, shelved, ...UNASKED }
  return endIfDecided({ ...match, scene: discipline.scene(state), turn: changed })
}

/** Reveals the round if nobody is left to wait for. Seats newly called on get a fresh clock. */
export function proceed(before: Match, match: Match, at: number): Match {
  if (!match.turn) return match
  const awaited = awaitedSeats(match)
  if (awaited.length === 0) return reveal(match, match.turn, at)
  const earlier = awaitedSeats(before)
  const called = awaited.some((seat) => !earlier.includes(seat))
  return called ? restartClock(match, match.turn, at) : match
}

function reveal(match: Match, turn: Turn, at: number): Match {
  const { discipline, seed, referee } = match.charter
  const { locks, answers } = turn
  const round = roundOf(match)
  const moves = locks.map(lockedMove)
  const seeded = roundDice(seed, entropyBy(match.entropy, round), round)
  const { roll, rolls } = tableDice(seeded, turn.thrown, Boolean(referee?.realDice) && turn.byHand)

  let played: ReturnType<typeof playRound>
  try {
    played = playRound(discipline, turn.bout, moves, { roll, answers })
  } catch (wanted) {
    if (!(wanted instanceof DieWanted)) throw wanted
    const thrown = turn.thrown.slice(0, rolls.length)
    return restartClock(match, { ...turn, die: wanted.sides, thrown }, at)
  }
  if ('question' in played) return restartClock(match, { ...turn, question: played.question }, at)

  const scene = discipline.scene(played.bout.state)
  const revealed: PlayedRound = {
    round,
    moves,
    salts: locks.map((lock) => (lock && lock !== 'missed' ? lock.salt : null)),
    seals: locks.map(sealOfLock),
    dice: rolls,
    answers,
    events: played.events,
    scene,
  }
  const next = { ...match, scene, rounds: [...match.rounds, revealed] }
  const earlier = referee ? [...turn.earlier, { round, bout: turn.bout }] : []
  return endIfDecided(beginRound(next, played.bout, at, earlier))
}

export function withdraw(match: Match, turn: Turn, seat: number, by: ScriptWithdrawal['by']) {
  const state = match.charter.discipline.withdraw(turn.bout.state, [seat], by)
  const withdrawals = [...match.withdrawals, { round: roundOf(match), seat, by }]
  return changeState({ ...match, withdrawals }, turn, state)
}
