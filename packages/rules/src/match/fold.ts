import { type Bout, isInPlay, playRound, startBout } from '../bout.ts'
import { recordingDice } from '../dice.ts'
import type { Result } from '../result.ts'
import {
  awaitedSeats,
  type Charter,
  type Entry,
  entropyBy,
  lockedMove,
  type Match,
  type PlayedRound,
  roundOf,
  sealOfLock,
  type Turn,
} from './match.ts'
import { roundDice, sealOf } from './seals.ts'

type EntryOf<Type> = Extract<Entry, { type: Type }>

export function openMatch(charter: Charter): Match {
  const { discipline, setup } = charter
  const scene = discipline.scene(discipline.start(setup))
  const nobody = setup.duelists.map(() => null)
  return {
    charter,
    position: 0,
    players: nobody,
    setup,
    entropy: nobody,
    opening: scene,
    rounds: [],
    withdrawals: [],
    scene,
    result: null,
    turn: null,
  }
}

/** The match after one more entry of its log. Entries were judged before they were written. */
export function applyEntry(before: Match, entry: Entry): Match {
  const match = { ...before, position: before.position + 1 }
  if (entry.type === 'sit') return sit(match, entry)
  if (entry.type === 'abort') return end(match, { winner: null, by: 'abort' })

  const { turn } = match
  if (!turn) throw new Error(`A ${entry.type} was logged while the match was not being played`)
  switch (entry.type) {
    case 'move':
      return proceed(before, lock(match, turn, entry), entry.at)
    case 'answer':
      return proceed(before, answer(match, turn, entry.answer), entry.at)
    case 'timeout':
      return proceed(before, timeOut(match, turn), entry.at)
    case 'withdraw':
      return proceed(before, withdraw(match, turn, entry), entry.at)
    case 'resume':
      return restartClock(match, turn, entry.at)
  }
}

/** Dropping the turn drops any move still locked in it, which is therefore never opened. */
const end = (match: Match, result: Result): Match => ({ ...match, result, turn: null })

function restartClock(match: Match, turn: Turn, at: number): Match {
  const { clock } = match.charter
  return { ...match, turn: { ...turn, deadline: clock === null ? null : at + clock } }
}

const UNASKED = { question: null, answers: [], answerers: [] }

function beginRound(match: Match, bout: Bout, at: number): Match {
  const locks = match.players.map(() => null)
  return restartClock(match, { bout, locks, ...UNASKED, deadline: null }, at)
}

function sit(match: Match, { seat, player, entrant, at }: EntryOf<'sit'>): Match {
  const { discipline } = match.charter
  const players = match.players.with(seat, player)
  const setup = discipline.admit(match.setup, seat, entrant)
  const bout = startBout(discipline, setup)
  const scene = discipline.scene(bout.state)
  const seated = { ...match, players, setup, opening: scene, scene }
  return players.includes(null) ? seated : beginRound(seated, bout, at)
}

function lock(match: Match, turn: Turn, { seat, move, salt, entropy }: EntryOf<'move'>): Match {
  const round = roundOf(match)
  const seal = sealOf({ match: match.charter.id, round, seat, move, salt })
  const adds = entropy !== undefined && !match.entropy[seat]
  return {
    ...match,
    entropy: adds ? match.entropy.with(seat, { value: entropy, round }) : match.entropy,
    turn: { ...turn, locks: turn.locks.with(seat, { move, salt, seal }) },
  }
}

function answer(match: Match, turn: Turn, given: string): Match {
  if (!turn.question) throw new Error('An answer was logged while no question was open')
  const answers = [...turn.answers, given]
  const answerers = [...turn.answerers, turn.question.seat]
  return { ...match, turn: { ...turn, question: null, answers, answerers } }
}

function timeOut(match: Match, turn: Turn): Match {
  if (turn.question) return answer(match, turn, turn.question.options[0])
  const late = awaitedSeats(match)
  const locks = turn.locks.map((lock, seat) => (late.includes(seat) ? 'missed' : lock))
  return { ...match, turn: { ...turn, locks } }
}

function withdraw(match: Match, turn: Turn, { seat, by }: EntryOf<'withdraw'>): Match {
  const { discipline } = match.charter
  const state = discipline.withdraw(turn.bout.state, [seat], by)
  const left = {
    ...match,
    scene: discipline.scene(state),
    withdrawals: [...match.withdrawals, { round: roundOf(match), seat, by }],
  }
  const result = discipline.result(state)
  if (result) return end(left, result)
  // The round starts over without that seat, so earlier answers may no longer fit its questions.
  const bout = { ...turn.bout, state }
  const locks = turn.locks.map((lock, owner) => (isInPlay(discipline, bout, owner) ? lock : null))
  return { ...left, turn: { ...turn, bout, locks, ...UNASKED } }
}

/** Reveals the round if nobody is left to wait for. Seats newly called on get a fresh clock. */
function proceed(before: Match, match: Match, at: number): Match {
  if (!match.turn) return match
  const awaited = awaitedSeats(match)
  if (awaited.length === 0) return reveal(match, match.turn, at)
  const earlier = awaitedSeats(before)
  const called = awaited.some((seat) => !earlier.includes(seat))
  return called ? restartClock(match, match.turn, at) : match
}

function reveal(match: Match, turn: Turn, at: number): Match {
  const { discipline, seed } = match.charter
  const { locks, answers } = turn
  const round = roundOf(match)
  const moves = locks.map(lockedMove)
  const { roll, rolls } = recordingDice(roundDice(seed, entropyBy(match.entropy, round), round))
  const played = playRound(discipline, turn.bout, moves, { roll, answers })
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
  const result = discipline.result(played.bout.state)
  return result ? end(next, result) : beginRound(next, played.bout, at)
}
