import { playerParams } from '../ladder.ts'
import { createdMatchSchema, emptyRequest } from '../matches.ts'
import {
  boardSchema,
  membersQuery,
  membersSchema,
  namedMemberSchema,
  presenceRequest,
  presenceSchema,
  seekParams,
} from '../members.ts'
import type { Calls } from './call.ts'

const UNBLOCKED = 'It leaves out whoever the caller has blocked, or is blocked by.'

export const MEMBER_CALLS = {
  'GET /api/board': {
    id: 'readBoard',
    summary: 'List the posted challenges, and those who seek a rated duel',
    description: UNBLOCKED,
    by: 'anyone',
    answer: boardSchema,
  },
  'POST /api/seeks/:id/accept': {
    id: 'acceptSeek',
    summary: 'Begin a rated duel with a seeker on the board',
    by: 'player',
    params: seekParams,
    body: emptyRequest,
    answer: createdMatchSchema,
  },
  'GET /api/members': {
    id: 'listMembers',
    summary: 'List or search the accounts, and see who is online',
    description: UNBLOCKED,
    by: 'anyone',
    query: membersQuery,
    answer: membersSchema,
  },
  'GET /api/members/:name': {
    id: 'readMember',
    summary: 'See whether an account is online, and can be challenged',
    by: 'anyone',
    params: playerParams,
    answer: namedMemberSchema,
  },
  'GET /api/me/presence': {
    id: 'readPresence',
    summary: 'Read whether the caller hides their presence',
    by: 'player',
    answer: presenceSchema,
  },
  'PUT /api/me/presence': {
    id: 'setPresence',
    summary: 'Hide or show the caller’s presence',
    by: 'owner',
    body: presenceRequest,
    answer: presenceSchema,
  },
} as const satisfies Calls
