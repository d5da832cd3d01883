import { matchParams } from '../matches.ts'
import { liveBoardsSchema, matchupSchema, seriesParams } from '../series.ts'
import {
  fixtureSchema,
  TOURNAMENT_ACTS,
  tournamentListSchema,
  tournamentParams,
  tournamentRequest,
  tournamentSchema,
  tournamentsQuery,
} from '../tournaments.ts'
import { actCalls, type Calls } from './call.ts'

const ACT = { by: 'player', params: tournamentParams, answer: tournamentSchema } as const

export const TOURNAMENT_CALLS = {
  'GET /api/tournaments': {
    id: 'listTournaments',
    summary: 'List tournaments',
    by: 'anyone',
    query: tournamentsQuery,
    answer: tournamentListSchema,
  },
  'POST /api/tournaments': {
    id: 'openTournament',
    summary: 'Open a tournament, with the caller as its organiser',
    by: 'player',
    body: tournamentRequest,
    answer: tournamentSchema,
  },
  'GET /api/tournaments/:id': {
    id: 'readTournament',
    summary: 'Read a tournament’s entrants, rounds and standings',
    params: tournamentParams,
    answer: tournamentSchema,
  },
  'GET /api/tournaments/:id/live': {
    id: 'listLiveBoards',
    summary: 'List a tournament’s duels that are live',
    params: tournamentParams,
    answer: liveBoardsSchema,
  },
  'GET /api/tournaments/:id/series/:round/:board': {
    id: 'readMatchup',
    summary: 'Read the rank, form and head-to-head of a series’ two duelists',
    params: seriesParams,
    answer: matchupSchema,
  },
  'GET /api/matches/:id/fixture': {
    id: 'readFixture',
    summary: 'Read a league fixture’s deadline, and how long each has kept the other waiting',
    params: matchParams,
    answer: fixtureSchema,
  },
  ...actCalls('/api/tournaments/:id', TOURNAMENT_ACTS, ACT, {
    join: ['joinTournament', 'Sign up for a tournament'],
    withdraw: ['withdrawFromTournament', 'Withdraw from a tournament'],
    edit: ['editTournament', 'Change a tournament’s terms (organiser)'],
    start: ['startTournament', 'Start a tournament (organiser)'],
    remove: ['removeEntrant', 'Remove an entrant (organiser)'],
    pause: ['pauseTournament', 'Pause a tournament (organiser)'],
    resume: ['resumeTournament', 'Resume a tournament (organiser)'],
    extend: ['extendRound', 'Give a league’s round a later deadline (organiser)'],
    correct: ['correctResult', 'Correct the result of a pairing (organiser)'],
    cancel: ['cancelTournament', 'Cancel a tournament (organiser)'],
  }),
} as const satisfies Calls
