import { disciplineId, fields, list, named, wholeNumber } from '@wandplay/rules'
import { type Locked, type Reveal, rulingSchema } from '@wandplay/rules/match'
import * as z from 'zod'
import { type ChatLine, type Room, sayRequest } from './chat.ts'
import type { Problem } from './errors.ts'
import { type CreatedMatch, matchId, matchRequest, seatWanted } from './matches.ts'
import { EMOTES, type Emote } from './names.ts'
import { nonce } from './nonce.ts'
import { playerId } from './players.ts'
import { tournamentId } from './tournaments.ts'
import type { View } from './view.ts'

const round = z.int('expected the number of the round being played').positive()

/** Whether the match is out of its viewer's sight, as in a tab behind another. */
const hidden = z.boolean('expected true or false').optional()

const MAX_TOPICS = 8

/** Something that a page shows. When it changes, an event named as its first word is sent. */
export type Topic =
  | 'lobby'
  | 'bots'
  | 'board'
  | 'members'
  | 'seasons'
  | 'tournaments'
  | `${'tournament' | 'play' | 'table' | 'duelist' | 'chat'}:${string}`

const topic = z.custom<Topic>(
  (text) =>
    typeof text === 'string' &&
    /^(lobby|bots|board|members|seasons|tournaments|(tournament|play|table|duelist|chat):[^\p{Cc}\p{Cs}]{1,64})$/u.test(
      text,
    ),
  'expected lobby, bots, board, members, seasons, tournaments, tournament:ID, play:ID, table:ID, duelist:NAME or chat:ROOM',
)

/** What a client may send over its socket. */
export const CLIENT_EVENTS = {
  create: matchRequest,
  sit: fields({ match: matchId, seat: seatWanted }),
  watch: fields({ match: matchId, hidden }),
  look: fields({ match: matchId, hidden }),
  unwatch: fields({ match: matchId }),
  move: fields({
    match: matchId,
    round,
    /** For a game master, who may be playing several. */
    seat: z.int().nonnegative().optional(),
    move: z
      .unknown()
      .refine((move): boolean => move != null, 'missing; send one of the view’s choices'),
    entropy: nonce.optional(),
  }),
  answer: fields({ match: matchId, round, question: z.int(), answer: z.string() }),
  seek: fields({ discipline: disciplineId, player: playerId.optional() }),
  time: fields({}),
  unseek: fields({}),
  rule: fields({ match: matchId, after: z.int(), ruling: rulingSchema }),
  dice: fields({
    match: matchId,
    round,
    after: z.int(),
    values: list(wholeNumber(1, 100), 100),
  }),
  subscribe: fields({
    topics: list(topic, MAX_TOPICS, `a socket can have ${MAX_TOPICS}`, 'expected a list of topics'),
  }),
  attend: fields({ tournament: tournamentId.nullable() }),
  resign: fields({ match: matchId }),
  abort: fields({ match: matchId }),
  emote: fields({ match: matchId, emote: named('an emote', EMOTES) }),
  say: sayRequest,
}

export type ClientEventName = keyof typeof CLIENT_EVENTS
export type Payload<Name extends ClientEventName> = z.output<(typeof CLIENT_EVENTS)[Name]>

/** The events whose acknowledgement says more than `ok`. */
export interface Answers {
  create: CreatedMatch & { view: View }
  sit: { seat: number; view: View }
  watch: { view: View }
  time: { time: number }
}

export type Answer<Name extends ClientEventName> = Name extends keyof Answers
  ? Answers[Name]
  : object
export type Ack<Name extends ClientEventName> =
  ({ ok: true } & Answer<Name>) | { ok: false; error: Problem }

export type { Locked, Reveal }

export interface Emoted {
  match: string
  seat: number
  emote: Emote
}

/** What the server sends. */
export interface ServerEvents {
  matched(event: { match: string }): void
  /** Someone has challenged this player by name. */
  challenged(event: { match: string }): void
  /**
   * A match of this player's, which this socket does not watch, may wait on someone else now.
   * On a clock of seconds it is sent only when another player's act begins the match.
   */
  turn(event: { match: string }): void
  /** A table that this player is at, or that this socket subscribes to, has changed. */
  table(event: { table: string }): void
  /** A tournament duel of this player's has begun. */
  called(event: { tournament: string; match: string }): void
  /** Someone offers this player a rematch of that match. */
  rematch(event: { match: string }): void
  /** This player's inbox has changed. */
  notices(event: object): void
  /** Someone has answered this player's offer of a wand. */
  forge(event: object): void
  // A topic that this socket subscribes to has changed.
  lobby(event: object): void
  bots(event: object): void
  board(event: object): void
  members(event: object): void
  seasons(event: object): void
  tournaments(event: object): void
  tournament(event: { tournament: string }): void
  /** Other duels of this tournament are live now. */
  play(event: { play: string }): void
  /** The account of this name is in another listed duel now, or in none. */
  duelist(event: { duelist: string }): void
  locked(event: Locked): void
  reveal(event: Reveal): void
  /** Anything else changed: a seat was taken, a clock restarted, a rematch was offered. */
  view(view: Omit<View, 'url'>): void
  /** Another node holds this match too, so a socket that is there for it should name it in its address. */
  elsewhere(event: { match: string }): void
  watchers(event: { match: string; watchers: number }): void
  emote(event: Emoted): void
  said(event: { room: Room; line: ChatLine }): void
  /** A room that this socket subscribes to has changed, other than by a new line. */
  chat(event: { chat: Room }): void
  /** The server cannot go on with this match, or this viewer has been barred from it. */
  halted(event: { match: string; error: Problem }): void
}
