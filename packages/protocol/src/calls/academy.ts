import {
  academyProgressSchema,
  academySchema,
  debriefSchema,
  lessonsRequest,
  opponentParams,
} from '../academy.ts'
import { doneSchema } from '../accounts.ts'
import { playerParams } from '../ladder.ts'
import { createdMatchSchema, emptyRequest, matchParams } from '../matches.ts'
import type { Calls } from './call.ts'

export const ACADEMY_CALLS = {
  'GET /api/academy': {
    id: 'readAcademy',
    summary: 'List the academy’s opponents, with the caller’s progress',
    by: 'anyone',
    answer: academySchema,
  },
  'POST /api/academy/lessons': {
    id: 'finishLessons',
    summary: 'Note that the caller has finished these lessons of a tutorial',
    by: 'player',
    body: lessonsRequest,
    answer: doneSchema,
  },
  'POST /api/academy/opponents/:id/duels': {
    id: 'duelAcademyOpponent',
    summary: 'Begin a duel with an opponent, or find the one that is unfinished',
    by: 'player',
    params: opponentParams,
    body: emptyRequest,
    answer: createdMatchSchema,
  },
  'GET /api/academy/duels/:id': {
    id: 'readDebrief',
    summary: 'Read what the caller’s finished duel at the academy teaches',
    by: 'player',
    params: matchParams,
    answer: debriefSchema,
  },
  'GET /api/players/:name/academy': {
    id: 'readAcademyProgress',
    summary: 'List the academy’s opponents that an account has beaten',
    params: playerParams,
    answer: academyProgressSchema,
  },
} as const satisfies Calls
