import type { Bout } from '../bout.ts'
import type { Roll } from '../dice.ts'
import {
  type BaseSetup,
  type Discipline,
  type Entrant,
  type Question,
  REFEREE,
} from '../discipline.ts'
import type { Result } from '../result.ts'
import type { ScriptWithdrawal } from '../script/script.ts'
import type { LoggedRuling, MadeRuling } from './ruling.ts'

/** The game master of an encounter, and the customs of their table. */
export interface Referee {
  player: string
  /** For hidden rolls. It is never published. */
  hiddenSeed: string
  realDice: boolean
  /** Whether the game master sees moves as they are locked. The players are told. */
  peeks: boolean
}

/** All that is settled before anyone sits down. */
export interface Charter {
  id: string
  discipline: Discipline
  setup: BaseSetup
  seed: string
  /** Milliseconds a round, or null for no clock. */
  clock: number | null
  /** Whether the match is called off, not lost, when a seat never moves. */
  abortable: boolean
  /** Whether the clock first starts when all the players are there at once. */
  waits?: boolean | undefined
  /** Whether it was made to be rated. If it waits, it takes no move meanwhile. */
  rated?: boolean | undefined
  referee?: Referee | undefined
}

export const CALL_OFF_CAUSES = [
  /** By the player in `seats`. */
  'withdrawn',
  /** By the one who was challenged. */
  'declined',
  /** The one who was challenged can no longer accept. */
  'unavailable',
  /** A seat stayed open too long. */
  'unanswered',
  /** The clock waited too long for `seats`. */
  'absent',
  /** `seats` ran out of time without ever moving. */
  'unplayed',
  /** With no clock, nobody moved for too long. */
  'abandoned',
  /** It had more rounds than the server keeps. */
  'endless',
  /** By whoever runs what it was part of. */
  'cancelled',
  /** It was set aside. */
  'fault',
] as const

/** Why a match was called off. */
export interface CalledOff {
  cause: (typeof CALL_OFF_CAUSES)[number]
  seats: number[]
}

export type Input =
  | { type: 'sit'; seat: number; player: string; entrant: Entrant }
  /** Gives a seat up before the match has begun. */
  | { type: 'stand'; seat: number }
  | { type: 'move'; seat: number; move: unknown; salt: string; entropy?: string | undefined }
  | { type: 'answer'; answer: string }
  | { type: 'ruling'; ruling: LoggedRuling }
  /** Real dice. With none, the seed gives the rest of the round's. */
  | { type: 'dice'; values: number[] }
  /** All the players are there, so a clock that waited for them starts. */
  | { type: 'start' }
  | { type: 'timeout' }
  /** Restarts the clock after the server's absence, or moves a slow one's deadline to `until`. */
  | { type: 'resume'; until?: number }
  | { type: 'withdraw'; seat: number; by: ScriptWithdrawal['by'] }
  /** The time that its origin gave the whole match is up, and this side is awarded it. */
  | { type: 'award'; winner: number | null }
  /** `blame` holds the seats that walked away from a match that had begun. */
  | { type: 'abort'; blame: number[]; why?: CalledOff }

export const callOff = (cause: CalledOff['cause'], seats: number[] = [], blame: number[] = []) =>
  ({ type: 'abort', blame, why: { cause, seats } }) satisfies Input

/** One line of a match's log. `at` is in milliseconds since the epoch. */
export type Entry = Input & { at: number }

/** A locked move, or a seat whose time ran out. */
export type Lock = { move: unknown; salt: string; seal: string; by: string | null } | 'missed'

/** A round once revealed. All of it is public. */
export interface PlayedRound<Move = unknown, Event = unknown, Scene = unknown> {
  round: number
  /** Set when nothing was played, and the game master took that earlier round back instead. */
  takesBack?: number | undefined
  /** By seat, with null for no move, as in `salts` and `seals`. */
  moves: (Move | null)[]
  salts: (string | null)[]
  seals: (string | null)[]
  dice: Roll[]
  answers: readonly string[]
  events: Event[]
  /** How the round left things. */
  scene: Scene
}

/** What has happened in a match. Stored at the end, so an old one shows as it was played. */
export interface Chronicle {
  /** The number of entries in the log. */
  position: number
  players: readonly (string | null)[]
  /** The charter's set-up, with what the players brought to their seats, and any reinforcements. */
  setup: BaseSetup
  /** What each player added to the dice with their first move, and in which round. */
  entropy: readonly ({ value: string; round: number } | null)[]
  opening: unknown
  rounds: readonly PlayedRound[]
  withdrawals: readonly ScriptWithdrawal[]
  rulings: readonly MadeRuling[]
  scene: unknown
  result: Result | null
  /** Not known of the oldest matches. */
  calledOff?: CalledOff | undefined
}

/** The round being played. */
export interface Turn {
  bout: Bout
  locks: readonly (Lock | null)[]
  /** The locks of seats that have left in this round, which stand again if a ruling brings one back. */
  shelved: readonly (Lock | null)[]
  question: Question | null
  answers: readonly string[]
  /** The seat that gave each answer, and that alone knows it until the reveal. */
  answerers: readonly number[]
  /** How many real dice had been typed in before each answer. */
  answeredAfter: readonly number[]
  deadline: number | null
  paused: boolean
  /** The sides of the real die that the round has stopped for. */
  die: number | null
  thrown: readonly number[]
  /** False once the game master has left the rest of this round's dice to the seed. */
  byHand: boolean
  /** Set while an adjustment has decided the duel: its dial, and the state before it. */
  deciding: { seat: number; key: string; before: unknown } | null
  /** How each round that can be taken back began. */
  earlier: readonly { round: number; bout: Bout }[]
}

export interface Match extends Chronicle {
  charter: Charter
  /** What each seated player brought. It is not stored. */
  entrants?: readonly (Entrant | null)[]
  /** Null before every seat is taken, and after the end. */
  turn: Turn | null
  /** Until a clock that waits has started: when each seat last moved. */
  wait?: readonly (number | null)[] | null
  /** The discipline's state, just after the end. It is not stored. */
  lastState?: unknown
}

export const roundOf = (match: Chronicle) => match.rounds.length + 1

export const lockedMove = (lock: Lock | null | undefined) =>
  lock && lock !== 'missed' ? lock.move : null

export const sealOfLock = (lock: Lock | null | undefined) =>
  lock && lock !== 'missed' ? lock.seal : null

export const controllerOf = ({ charter, players }: Match, seat: number) =>
  (seat === REFEREE ? charter.referee?.player : players[seat]) ?? null

/** A seat's locked move, for whoever locked it. One who takes the seat over later is not told. */
export function ownMove(match: Match, seat: number) {
  const lock = match.turn?.locks[seat]
  return lock && lock !== 'missed' && lock.by === controllerOf(match, seat) ? lock.move : null
}

/** The seats that the match is waiting on right now. */
export function awaitedSeats({ charter, turn }: Match): number[] {
  if (!turn) return []
  if (turn.question) return [turn.question.seat]
  if (turn.die !== null || charter.discipline.result(turn.bout.state)) return [REFEREE]
  for (const group of charter.discipline.lockOrder(turn.bout.state)) {
    const open = group.filter((seat) => !turn.locks[seat])
    if (open.length) return open
  }
  return []
}

/** The entropy that had arrived by a round, which is what its dice were drawn from. */
export const entropyBy = (entropy: Chronicle['entropy'], round: number) =>
  entropy.map((given) => (given && given.round <= round ? given.value : null))
