import { doneSchema } from '../accounts.ts'
import { reportRequest } from '../conduct.ts'
import {
  historyQuery,
  historySchema,
  ladderCsvQuery,
  ladderQuery,
  ladderSchema,
  liveDuelSchema,
  playerParams,
  profileQuery,
  profileSchema,
} from '../ladder.ts'
import { tournamentsQuery, trophiesSchema } from '../tournaments.ts'
import type { Calls } from './call.ts'

export const LADDER_CALLS = {
  'GET /api/ladder': {
    id: 'readLadder',
    summary: 'Read a page of the ladder',
    query: ladderQuery,
    answer: ladderSchema,
  },
  'GET /api/ladder.csv': {
    id: 'downloadLadder',
    summary: 'Download the whole ladder as CSV',
    query: ladderCsvQuery,
    produces: 'text/csv',
  },
  'GET /api/players/:name': {
    id: 'readProfile',
    summary: 'Read an account’s profile',
    by: 'anyone',
    params: playerParams,
    query: profileQuery,
    answer: profileSchema,
  },
  'GET /api/players/:name/duels': {
    id: 'listPastDuels',
    summary: 'List an account’s finished duels',
    params: playerParams,
    query: historyQuery,
    answer: historySchema,
  },
  'GET /api/players/:name/live': {
    id: 'findLiveDuel',
    summary: 'Find the listed duel that an account is in now',
    params: playerParams,
    answer: liveDuelSchema,
  },
  'GET /api/players/:name/trophies': {
    id: 'listTrophies',
    summary: 'List the tournaments that an account has won',
    params: playerParams,
    query: tournamentsQuery,
    answer: trophiesSchema,
  },
  'POST /api/reports': {
    id: 'report',
    summary: 'Report a player’s name to the administrators',
    by: 'player',
    body: reportRequest,
    answer: doneSchema,
  },
} as const satisfies Calls
