import type { Dial } from '../campaign.ts'
import { type Question, REFEREE } from '../discipline.ts'
import type { Result } from '../result.ts'
import { MAX_SEATS } from '../skirmish/sides.ts'
import { hintAtDie } from './die-hint.ts'
import {
  awaitedSeats,
  type CalledOff,
  controllerOf,
  lockedMove,
  type Match,
  ownMove,
  roundOf,
  sealOfLock,
  type Turn,
} from './match.ts'
import { canRestart } from './turn.ts'
import { isHeld, isWaiting } from './wait.ts'

/** What only the one who plays a seat knows of it. */
interface Hand<Move = unknown, Secret = unknown> {
  /** The viewer's own locked move. */
  move: Move | null
  choices: Move[]
  secret: Secret | null
  question: (Question & { index: number }) | null
}

/** What everyone knows of a round under a game master. */
interface Refereed {
  paused: boolean
  /** How it will end once the game master agrees. */
  decided: Result | null
  /** The round's moves, opened to all at once when it stops for the game master. */
  opened: unknown[] | null
}

/** What the game master alone has. */
interface Desk {
  /** By seat, for those that the game master is playing. */
  hands: (Hand | null)[]
  dials: Dial[][]
  /** The real die that is wanted, and those of this round already typed in. */
  die: { sides: number; thrown: readonly number[]; hint: ReturnType<typeof hintAtDie> } | null
  /** Whether the discipline takes reinforcements, and a seat is left for one. */
  canReinforce: boolean
  canTakeBack: boolean
  /** The round that a take-back would undo. */
  takesBack: number | null
  canRestart: boolean
  /** The last real die typed in for this round. */
  lastDie: number | null
  /** The locked moves, at a table that says so. */
  peeked: unknown[] | null
}

/** The round being played, as one viewer may know it. */
export interface RoundView<Move = unknown, Secret = unknown> extends Hand<Move, Secret> {
  /** Grows with every entry in the log, so a client can tell which of two views is newer. */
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
  /** Whether the clock has yet to start, for want of a player. */
  waiting: boolean
  result: Result | null
  calledOff: CalledOff | null
  /** These two are there only at a table, and null once the encounter is over. */
  refereed?: Refereed | null | undefined
  desk?: Desk | null | undefined
}

const EMPTY_HAND: Hand = { move: null, choices: [], secret: null, question: null }

/** The only way from a match's secrets to a client. A null seat is a spectator. */
export function roundViewOf(match: Match, seat: number | null): RoundView {
  const { turn, players, charter } = match
  const groups = turn && charter.discipline.lockOrder(turn.bout.state)
  const isOut = (other: number) => groups?.every((group) => !group.includes(other))
  const awaited = awaitedSeats(match)
  const called = seat !== null && awaited.includes(seat)
  const hand = seat === null || !turn ? EMPTY_HAND : handOf(match, turn, seat, called)
  const view: RoundView = {
    position: match.position,
    round: roundOf(match),
    locked: players.map((_, other) => Boolean(turn?.locks[other])),
    seals: players.map((_, other) => sealOfLock(turn?.locks[other])),
    awaited,
    out: players.map((_, other) => other).filter(isOut),
    missed: turn?.bout.missed ?? players.map(() => 0),
    deadline: turn?.deadline ?? null,
    waiting: isWaiting(match),
    result: match.result,
    calledOff: match.calledOff ?? null,
    move: hand.move,
    choices: hand.choices,
    secret: hand.secret,
    question: hand.question,
  }
  if (charter.referee) view.refereed = turn && refereedOf(match, turn)
  if (seat === REFEREE) view.desk = turn && deskOf(match, turn)
  return view
}

function handOf(match: Match, turn: Turn, seat: number, awaited: boolean): Hand {
  const { discipline } = match.charter
  const { state } = turn.bout
  const called = awaited && !turn.paused && !isHeld(match)
  const question = called && turn.question ? { ...turn.question, index: turn.answers.length } : null
  if (seat === REFEREE) return { ...EMPTY_HAND, question }
  return {
    move: ownMove(match, seat),
    choices: called && !turn.question ? discipline.choices(state, seat) : [],
    secret: discipline.secret(state, seat, turn.locks.map(lockedMove)),
    question,
  }
}

function refereedOf({ charter }: Match, turn: Turn): Refereed {
  const stopped = turn.die !== null || turn.question?.seat === REFEREE
  return {
    paused: turn.paused,
    decided: charter.discipline.result(turn.bout.state),
    opened: stopped ? turn.locks.map(lockedMove) : null,
  }
}

function deskOf(match: Match, turn: Turn): Desk {
  const { discipline, referee } = match.charter
  const seats = [...match.players.keys()]
  const awaited = awaitedSeats(match)
  const isOwn = (seat: number) => controllerOf(match, seat) === referee?.player
  return {
    hands: seats.map((seat) =>
      isOwn(seat) ? handOf(match, turn, seat, awaited.includes(seat)) : null,
    ),
    dials: seats.map((seat) => discipline.campaign.dials(turn.bout.state, seat)),
    die:
      turn.die === null
        ? null
        : { sides: turn.die, thrown: turn.thrown, hint: hintAtDie(match, turn, turn.die) },
    canReinforce: discipline.reinforce !== undefined && seats.length < MAX_SEATS,
    canTakeBack: turn.earlier.length > 0,
    takesBack: turn.earlier.at(-1)?.round ?? null,
    canRestart: canRestart(turn),
    lastDie: turn.thrown.at(-1) ?? null,
    peeked: referee?.peeks ? turn.locks.map(lockedMove) : null,
  }
}
