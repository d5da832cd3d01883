import type * as z from 'zod'
import { doneSchema } from '../accounts.ts'
import { ACADEMY_CALLS } from './academy.ts'
import { ADMIN_CALLS } from './admin.ts'
import { BOT_CALLS } from './bots.ts'
import type { Calls, Given } from './call.ts'
import { CHAT_CALLS } from './chat.ts'
import { CLUB_CALLS } from './club.ts'
import { COACHING_CALLS } from './coaching.ts'
import { FORGE_CALLS } from './forge.ts'
import { IDENTITY_CALLS } from './identity.ts'
import { INBOX_CALLS } from './inbox.ts'
import { LADDER_CALLS } from './ladder.ts'
import { MATCH_CALLS } from './matches.ts'
import { MEMBER_CALLS } from './members.ts'
import { SEASON_CALLS } from './seasons.ts'
import { STORY_CALLS } from './story.ts'
import { TABLE_CALLS } from './tables.ts'
import { TOURNAMENT_CALLS } from './tournaments.ts'

export type { Call, Given } from './call.ts'

const SERVER_CALLS = {
  'GET /api/openapi.json': { id: 'readOpenApi', summary: 'Read this document' },
  'GET /healthz': {
    id: 'checkHealth',
    summary: 'Check that the server can serve duels',
    answer: doneSchema,
  },
} as const satisfies Calls

/** The API in its reading order: each chapter's title, what it is about, and its calls. */
export const CHAPTERS = [
  ['Identity', 'Guests, accounts and the tokens that stand for them.', IDENTITY_CALLS],
  ['Matches', 'Make, join, read and review a match. Moves go over the socket.', MATCH_CALLS],
  ['Members', 'Finding an opponent: the board, and who is online.', MEMBER_CALLS],
  ['Inbox', 'A player’s own notices and history, and Web Push.', INBOX_CALLS],
  ['Ladder', 'Ratings, ranks and profiles.', LADDER_CALLS],
  ['Seasons', 'A rating that starts afresh, and ends with a champion.', SEASON_CALLS],
  ['Academy', 'The tutorial’s lessons, and opponents with habits to read.', ACADEMY_CALLS],
  ['Puzzles and insights', 'Ways to get better at the Wizardly Duel.', COACHING_CALLS],
  ['Bots', 'API tokens, and accounts that programs play.', BOT_CALLS],
  ['Tournaments', 'Knockout and Swiss events.', TOURNAMENT_CALLS],
  ['Tables', 'A game master’s table, with its characters and encounters.', TABLE_CALLS],
  ['The story', 'A table’s dice, journal and magic between encounters.', STORY_CALLS],
  ['Chat', 'Reading and moderating rooms. Lines are said over the socket.', CHAT_CALLS],
  ['Kits and the forge', 'What a player brings to a duel, and the making of wands.', FORGE_CALLS],
  ['The club', 'The server’s name and pinned notice, and who may sign up.', CLUB_CALLS],
  ['Administration', 'For administrators only. Each act is logged.', ADMIN_CALLS],
  ['Server', 'Its health, and this document.', SERVER_CALLS],
] as const

type Chapter = (typeof CHAPTERS)[number][2]
type NameIn<Each> = Each extends unknown ? keyof Each : never

/** A method and a path, as in `GET /api/matches/:id`. */
export type CallName = NameIn<Chapter>
export type CallOf<Name extends CallName> = Extract<Chapter, Record<Name, unknown>>[Name]

/** One part of a call as its schema gives it, or `Otherwise` if the call has no such part. */
export type PartOf<Name extends CallName, Part extends string, Otherwise = undefined> =
  CallOf<Name> extends Record<Part, infer Schema extends z.ZodType> ? z.output<Schema> : Otherwise

export type AnswerOf<Name extends CallName> = PartOf<Name, 'answer', unknown>

type Sent<Part extends string, Value> =
  Record<never, never> extends Value ? { [Key in Part]?: Value } : { [Key in Part]: Value }

type InputPart<Name extends CallName, Part extends string> = Part extends keyof CallOf<Name>
  ? Sent<Part, Given<CallOf<Name>[Part]>>
  : { [Key in Part]?: never }

/** What a caller sends. A part in which every field is optional may be left out. */
export type InputOf<Name extends CallName> = InputPart<Name, 'params'> &
  InputPart<Name, 'query'> &
  InputPart<Name, 'body'>
