import { insightsSchema } from '../insights.ts'
import { playerParams } from '../ladder.ts'
import {
  answerRequest,
  ownPuzzleSchema,
  puzzleParams,
  puzzleProgressSchema,
  puzzleSchema,
  puzzleVerdictSchema,
} from '../puzzles.ts'
import type { Calls } from './call.ts'

export const COACHING_CALLS = {
  'GET /api/puzzles': {
    id: 'readPuzzleProgress',
    summary: 'Read the caller’s streak and run, and when the daily puzzle turns',
    by: 'anyone',
    answer: puzzleProgressSchema,
  },
  'GET /api/puzzles/daily': {
    id: 'readDailyPuzzle',
    summary: 'Read today’s puzzle',
    description: 'It is the same on every server, and turns at 00:00 UTC.',
    by: 'anyone',
    answer: puzzleSchema,
  },
  'GET /api/puzzles/run': {
    id: 'readRunPuzzle',
    summary: 'Read the next puzzle of the caller’s endless run',
    by: 'anyone',
    answer: puzzleSchema,
  },
  'GET /api/puzzles/mistakes': {
    id: 'readOwnPuzzle',
    summary: 'Read the next puzzle made from the caller’s own mistakes',
    by: 'anyone',
    answer: ownPuzzleSchema,
  },
  'POST /api/puzzles/:id/answers': {
    id: 'answerPuzzle',
    summary: 'Answer a puzzle',
    description: 'Only the first answer counts. A later one gets the verdict on the first.',
    by: 'player',
    params: puzzleParams,
    body: answerRequest,
    answer: puzzleVerdictSchema,
  },
  'GET /api/me/insights': {
    id: 'readOwnInsights',
    summary: 'Read the caller’s accuracy and habits, from unlisted duels too',
    by: 'player',
    answer: insightsSchema,
  },
  'GET /api/players/:name/insights': {
    id: 'scoutPlayer',
    summary: 'Scout an account’s accuracy and habits, from its listed duels',
    by: 'anyone',
    params: playerParams,
    answer: insightsSchema,
  },
} as const satisfies Calls
