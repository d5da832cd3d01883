import { doneSchema } from '../accounts.ts'
import {
  actsQuery,
  actsSchema,
  banRequest,
  diplomaRequest,
  dismissalRequest,
  newNameRequest,
  voidRequest,
} from '../admin.ts'
import { playerIdParams, reportsSchema } from '../conduct.ts'
import { playerParams } from '../ladder.ts'
import { matchParams } from '../matches.ts'
import type { Calls } from './call.ts'

const ACT = { by: 'admin', answer: doneSchema } as const

export const ADMIN_CALLS = {
  'POST /api/admin/players/:name/diploma': {
    id: 'grantDiploma',
    summary: 'Grant a diploma, or take it back',
    ...ACT,
    params: playerParams,
    body: diplomaRequest,
  },
  'POST /api/admin/players/:name/name': {
    id: 'renameAccount',
    summary: 'Rename an account',
    ...ACT,
    params: playerParams,
    body: newNameRequest,
  },
  'POST /api/admin/players/:name/ban': {
    id: 'ban',
    summary: 'Ban an account, or lift the ban',
    ...ACT,
    params: playerParams,
    body: banRequest,
  },
  'POST /api/admin/matches/:id/void': {
    id: 'voidResult',
    summary: 'Void a rated result',
    ...ACT,
    params: matchParams,
    body: voidRequest,
  },
  'GET /api/admin/acts': {
    id: 'listActs',
    summary: 'Read the log of administrators’ acts',
    by: 'admin',
    query: actsQuery,
    answer: actsSchema,
  },
  'GET /api/admin/reports': {
    id: 'listReports',
    summary: 'List the open reports, by player',
    by: 'admin',
    query: actsQuery,
    answer: reportsSchema,
  },
  'POST /api/admin/reports/:id/name': {
    id: 'renameReported',
    summary: 'Rename a reported guest or account',
    ...ACT,
    params: playerIdParams,
    body: newNameRequest,
  },
  'POST /api/admin/reports/:id/dismiss': {
    id: 'dismissReports',
    summary: 'Dismiss the reports of a player',
    ...ACT,
    params: playerIdParams,
    body: dismissalRequest,
  },
} as const satisfies Calls
