import { doneSchema } from '../accounts.ts'
import { recountRequest } from '../admin.ts'
import { playerParams } from '../ladder.ts'
import {
  currentSeasonQuery,
  currentSeasonSchema,
  seasonChanges,
  seasonParams,
  seasonRequest,
  seasonSchema,
  seasonsQuery,
  seasonsSchema,
  seasonTrophiesSchema,
} from '../seasons.ts'
import type { Calls } from './call.ts'

const ON_A_SEASON = { by: 'admin', params: seasonParams } as const

export const SEASON_CALLS = {
  'GET /api/seasons': {
    id: 'listSeasons',
    summary: 'List the seasons of every discipline',
    query: seasonsQuery,
    answer: seasonsSchema,
  },
  'GET /api/seasons/current': {
    id: 'readCurrentSeason',
    summary: 'Read the season of the moment',
    description:
      'The one that is running, or else one that ended in the last week, or else the next.',
    by: 'anyone',
    query: currentSeasonQuery,
    answer: currentSeasonSchema,
  },
  'GET /api/seasons/:id': {
    id: 'readSeason',
    summary: 'Read a season and a page of its table',
    by: 'anyone',
    params: seasonParams,
    query: seasonsQuery,
    answer: seasonSchema,
  },
  'GET /api/players/:name/season-trophies': {
    id: 'listSeasonTrophies',
    summary: 'List the seasons that an account finished in the first three',
    params: playerParams,
    query: seasonsQuery,
    answer: seasonTrophiesSchema,
  },
  'POST /api/admin/seasons': {
    id: 'scheduleSeason',
    summary: 'Set a season',
    by: 'admin',
    body: seasonRequest,
    answer: seasonSchema,
  },
  'PATCH /api/admin/seasons/:id': {
    id: 'amendSeason',
    summary: 'Change a season',
    description: 'Once it is over, only its name can change.',
    ...ON_A_SEASON,
    body: seasonChanges,
    answer: seasonSchema,
  },
  'DELETE /api/admin/seasons/:id': {
    id: 'scrapSeason',
    summary: 'Delete a season, unless it ended with a table',
    ...ON_A_SEASON,
    answer: doneSchema,
  },
  'POST /api/admin/seasons/:id/recount': {
    id: 'recountSeason',
    summary: 'Recount a season that is over',
    description: 'Its table and trophies take in the voids and bans since its end.',
    ...ON_A_SEASON,
    body: recountRequest,
    answer: seasonSchema,
  },
} as const satisfies Calls
