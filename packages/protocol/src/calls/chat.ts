import { doneSchema } from '../accounts.ts'
import { actsQuery, dismissalRequest } from '../admin.ts'
import {
  chatRightsSchema,
  chatSchema,
  lineParams,
  lineReportRequest,
  linesQuery,
  moderationSchema,
  roomParams,
  silenceRequest,
} from '../chat.ts'
import { playerIdParams } from '../conduct.ts'
import type { Calls } from './call.ts'

const ON_A_LINE = {
  by: 'admin',
  params: lineParams,
  body: dismissalRequest,
  answer: doneSchema,
} as const

export const CHAT_CALLS = {
  'GET /api/chat/:room': {
    id: 'readChat',
    summary: 'Read a room’s lines',
    description: 'A room is `duel:ID`, `gallery:ID`, `tournament:ID` or `table:ID`.',
    by: 'anyone',
    params: roomParams,
    query: linesQuery,
    answer: chatSchema,
  },
  'GET /api/chat/:room/rights': {
    id: 'readChatRights',
    summary: 'Ask whether the caller may read and write in a room',
    by: 'anyone',
    params: roomParams,
    answer: chatRightsSchema,
  },
  'POST /api/lines/:id/report': {
    id: 'reportLine',
    summary: 'Report a line, which shows administrators those around it too',
    by: 'player',
    params: lineParams,
    body: lineReportRequest,
    answer: doneSchema,
  },
  'GET /api/admin/chat': {
    id: 'listReportedLines',
    summary: 'List the reported lines, and who is silenced',
    by: 'admin',
    query: actsQuery,
    answer: moderationSchema,
  },
  'POST /api/admin/lines/:id/remove': { id: 'removeLine', summary: 'Remove a line', ...ON_A_LINE },
  'POST /api/admin/lines/:id/dismiss': {
    id: 'dismissLineReports',
    summary: 'Dismiss the reports of a line',
    ...ON_A_LINE,
  },
  'PUT /api/admin/silences/:id': {
    id: 'silence',
    summary: 'Silence a guest or an account for a time, or lift the silence',
    by: 'admin',
    params: playerIdParams,
    body: silenceRequest,
    answer: doneSchema,
  },
} as const satisfies Calls
