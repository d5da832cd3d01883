import { doneSchema } from '../accounts.ts'
import { historyQuery, historySchema } from '../ladder.ts'
import {
  inboxSchema,
  noticeParams,
  pushKeySchema,
  pushRequest,
  readingRequest,
} from '../notices.ts'
import type { Calls } from './call.ts'

export const INBOX_CALLS = {
  'GET /api/notices': {
    id: 'listNotices',
    summary: 'List the caller’s notices',
    description: 'There is one for each duel, tournament or table: the latest.',
    by: 'player',
    query: historyQuery,
    answer: inboxSchema,
  },
  'POST /api/notices/:id/read': {
    id: 'readNotice',
    summary: 'Mark a notice as read',
    by: 'player',
    params: noticeParams,
    body: readingRequest,
    answer: doneSchema,
  },
  'GET /api/me/duels': {
    id: 'listOwnPastDuels',
    summary: 'List the caller’s finished duels, the unlisted ones too',
    by: 'player',
    query: historyQuery,
    answer: historySchema,
  },
  'GET /api/push': {
    id: 'readPushKey',
    summary: 'Read the key that a browser subscribes with',
    answer: pushKeySchema,
  },
  'PUT /api/push': {
    id: 'startPush',
    summary: 'Have notices pushed to a browser, for as long as this sign-in lasts',
    by: 'owner',
    body: pushRequest,
    answer: doneSchema,
  },
  'DELETE /api/push': {
    id: 'stopPush',
    summary: 'Stop pushing to this sign-in’s browser',
    by: 'owner',
    answer: doneSchema,
  },
} as const satisfies Calls
