import equal from 'fast-deep-equal'
import { isInPlay } from '../bout.ts'
import { type Entrant, REFEREE } from '../discipline.ts'
import { describeIssue, firstIssue } from '../schema.ts'
import { applyEntry } from './fold.ts'
import {
  awaitedSeats,
  callOff,
  controllerOf,
  type Input,
  lockedMove,
  type Match,
  ownMove,
  roundOf,
} from './match.ts'
import { isHeld, isWaiting } from './wait.ts'

const REFUSALS = {
  'match.not_started': 'This duel has not begun. Wait until every seat is taken.',
  'match.begun': 'This duel is under way, so it can no longer be called off. Play on, or resign.',
  'match.over': 'This duel is over. Start another, or ask for a rematch.',
  'match.full': 'Every seat is taken. You can still watch.',
  'match.already_seated': 'You already have a seat in this duel. Send the link to someone else.',
  'match.not_seated': 'You have no seat in this duel, so you can only watch it.',
  'match.out': 'You are out of this duel, and can only watch the rest.',
  'match.paused': 'The game master has paused the encounter.',
  'ruling.not_referee': 'Only the game master of this encounter can do that.',
  'ruling.overtaken': 'Another ruling came first. Look again, and repeat yours if it still holds.',
  'ruling.invalid': 'That ruling cannot be made.',
  'move.invalid': 'That is not a move.',
  'move.wrong_round': 'That round is not being played. Fetch the duel again.',
  'move.already_locked': 'Your move for that round is locked, and cannot be changed.',
  'move.too_late': 'Your time for that round ran out. Play the next one.',
  'move.not_your_turn': 'It is not your turn. Wait for the others to lock in.',
}

const HELD =
  'A rated duel begins when both of you are watching it, and neither is in another on the clock.'

export type RefusalCode = keyof typeof REFUSALS

/** An input to log, or a reason not to, or word that the log has it already. */
export type Judgement =
  { input: Input } | { refusal: { code: RefusalCode; message: string } } | { repeat: true }

export const refuse = (code: RefusalCode, message = REFUSALS[code]): Judgement => ({
  refusal: { code, message },
})

export const notRunning = (match: Match) =>
  refuse(match.result ? 'match.over' : 'match.not_started')

/** Seats a player where they ask, or in the first open seat. */
export function judgeSeat(
  match: Match,
  player: string,
  entrant: Entrant,
  wanted?: number,
): Judgement {
  if (match.players.includes(player)) return refuse('match.already_seated')
  if (match.result) return refuse('match.over')
  if (!match.players.includes(null)) return refuse('match.full')
  const seat = wanted ?? match.players.indexOf(null)
  if (match.players[seat] !== null)
    return refuse('match.full', 'That seat is not open. Take another.')
  return { input: { type: 'sit', seat, player, entrant } }
}

/** Seats a player again with what they would bring now, unless the duel has begun. */
export function judgeReseat(match: Match, player: string, entrant: Entrant): Judgement {
  const seat = match.players.indexOf(player)
  if (seat < 0 || match.turn || match.result) return { repeat: true }
  return { input: { type: 'sit', seat, player, entrant } }
}

interface MoveRequest {
  /** For a game master, who may be playing several. */
  seat?: number | undefined
  round: number
  move: unknown
  salt: string
  entropy?: string | undefined
}

/** `who` is a player, or the seat itself where the server plays it. */
export function judgeMove(match: Match, who: string | number, request: MoveRequest): Judgement {
  const { discipline } = match.charter
  const { round, salt, entropy } = request
  const seat = typeof who === 'number' ? who : (request.seat ?? match.players.indexOf(who))
  if (typeof who === 'string' && match.players[seat] !== who) return refuse('match.not_seated')
  const parsed = discipline.move.safeParse(request.move)
  if (!parsed.success) {
    const { path, message } = firstIssue(parsed.error)
    return refuse('move.invalid', describeIssue({ path: ['move', ...path], message }))
  }

  // A client that missed its acknowledgement sends the move again, perhaps after the reveal.
  const move = parsed.data
  const { turn } = match
  const current = round === roundOf(match)
  const stored = current ? ownMove(match, seat) : match.rounds[round - 1]?.moves[seat]
  if (equal(stored, move)) return { repeat: true }

  if (!turn) return notRunning(match)
  if (isHeld(match)) return refuse('match.not_started', HELD)
  if (stored === undefined) {
    return refuse('move.wrong_round', `Round ${roundOf(match)} is being played, not ${round}.`)
  }
  if (!isInPlay(discipline, turn.bout, seat)) return refuse('match.out')
  if (stored !== null || (current && lockedMove(turn.locks[seat]) !== null))
    return refuse('move.already_locked')
  if (turn.paused) return refuse('match.paused')
  if (!current || turn.locks[seat]) return refuse('move.too_late')
  if (!awaitedSeats(match).includes(seat)) return refuse('move.not_your_turn')
  const objection = discipline.objection(turn.bout.state, seat, move)
  if (objection) return refuse('move.invalid', `move: ${objection}`)
  return { input: { type: 'move', seat, move, salt, entropy } }
}

/** A first round that is still waiting for a move is one in which a seat has never moved. */
const neverGotGoing = ({ charter, rounds, turn }: Match) =>
  charter.abortable && rounds.length === 0 && !turn?.question

const neverMoved = ({ rounds, turn }: Match, seat: number) =>
  lockedMove(turn?.locks[seat]) === null && rounds.every(({ moves }) => moves[seat] === null)

/** Whether every seat had moved, by the entry that took a match from one state to the other. */
export const allHaveMoved = (before: Match, after: Match) =>
  after.players.every((_, seat) => !neverMoved(before, seat) || !neverMoved(after, seat))

/** Whether calling time would end a duel of two for someone who may never have seen it begin. */
function endsUnseen(match: Match) {
  if (match.players.length > 2 || match.turn?.question) return false
  if (!awaitedSeats(match).some((seat) => neverMoved(match, seat))) return false
  return applyEntry(match, { type: 'timeout', at: 0 }).result !== null
}

/** What to log when the deadline passes. Nothing hangs on a `friendly` duel's having a result. */
export function judgeDeadline(match: Match, friendly = false): Input {
  const calledOff = neverGotGoing(match) || (friendly && endsUnseen(match))
  const late = awaitedSeats(match)
  return calledOff ? callOff('unplayed', late, late) : { type: 'timeout' }
}

/** Only its host calls a challenge off. Anyone else just leaves their seat open again. */
const leaveUnbegun = (seat: number): Judgement => ({
  input: seat === 0 ? callOff('withdrawn', [seat]) : { type: 'stand', seat },
})

/** Ends a player's part without loss, or is refused. However late it comes, it never resigns. */
export function judgeCallOff(match: Match, player: string, friendly = false): Judgement {
  const { charter, players, rounds, turn, result } = match
  const seat = players.indexOf(player)
  if (seat < 0) return refuse('match.not_seated')
  if (result) return result.by === 'abort' ? { repeat: true } : refuse('match.over')
  if (!turn) return leaveUnbegun(seat)
  if (!isInPlay(charter.discipline, turn.bout, seat)) return refuse('match.out')
  // It may have been asked for offline, by someone who never saw the duel begin.
  const unseen = neverMoved(match, seat) && (players.length === 2 || rounds.length === 0)
  // Both were there when a rated duel's clock started.
  const allowed = isWaiting(match) || (friendly && unseen && !(charter.rated && charter.waits))
  return allowed ? { input: callOff('withdrawn', [seat]) } : refuse('match.begun')
}

export function judgeResignation(match: Match, player: string): Judgement {
  const seat = match.players.indexOf(player)
  if (seat < 0) return refuse('match.not_seated')
  if (player === match.charter.referee?.player) {
    return refuse('ruling.invalid', 'A game master ends an encounter with a ruling.')
  }
  const back = match.turn && isInPlay(match.charter.discipline, match.turn.bout, seat)
  const decided = match.turn && match.charter.discipline.result(match.turn.bout.state)
  // A take-back can return one who had resigned.
  if ((!back || decided) && match.withdrawals.some((left) => left.seat === seat))
    return { repeat: true }
  if (decided) return refuse('match.over')
  if (match.result?.by === 'abort') return { repeat: true }
  if (match.result) return refuse('match.over')
  if (!match.turn) return leaveUnbegun(seat)
  if (neverGotGoing(match)) return { input: callOff('withdrawn', [seat], [seat]) }
  if (!isInPlay(match.charter.discipline, match.turn.bout, seat)) return refuse('match.out')
  return { input: { type: 'withdraw', seat, by: 'resignation' } }
}

interface AnswerRequest {
  round: number
  /** Which of the round's questions, from 0, so that a resent answer cannot settle the next. */
  question: number
  answer: string
}

export function judgeAnswer(match: Match, player: string, request: AnswerRequest): Judgement {
  const { round, question, answer } = request
  const { turn } = match
  const plays = (seat?: number) => seat !== undefined && controllerOf(match, seat) === player
  if (![REFEREE, ...match.players.keys()].some(plays)) return refuse('match.not_seated')
  const current = round === roundOf(match)
  // Until the reveal only one's own answer can be a repeat, or others could guess until it was.
  const own = plays(turn?.answerers[question]) ? turn?.answers : undefined
  const given = current ? own : match.rounds[round - 1]?.answers
  if (given?.[question] === answer) return { repeat: true }
  if (!turn) return notRunning(match)
  if (
    !current ||
    !turn.question ||
    !plays(turn.question.seat) ||
    question !== turn.answers.length
  ) {
    return refuse('move.not_your_turn', 'That question is not open for you. Fetch the duel again.')
  }
  if (turn.paused) return refuse('match.paused')
  const { options } = turn.question
  if (!options.includes(answer)) return refuse('move.invalid', `Answer ${options.join(' or ')}.`)
  return { input: { type: 'answer', answer } }
}
