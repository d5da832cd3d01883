import { lobbySchema, replaysSchema, turnsSchema } from '../lobby.ts'
import {
  createdMatchSchema,
  emptyRequest,
  matchParams,
  matchRequest,
  rematchRequest,
  seatRequest,
  takenSeatSchema,
  variationRequest,
} from '../matches.ts'
import { recordSchema, serverKeySchema } from '../record.ts'
import { outlookSchema, reviewSchema } from '../review.ts'
import { spectatorsSchema } from '../series.ts'
import { accountQuery } from '../tables.ts'
import { viewSchema } from '../view.ts'
import type { Calls } from './call.ts'

const READING = { by: 'anyone', params: matchParams } as const
const ACT = { by: 'player', params: matchParams, body: emptyRequest, answer: viewSchema } as const

export const MATCH_CALLS = {
  'POST /api/matches': {
    id: 'createMatch',
    summary: 'Make a match, with the caller in seat 0',
    by: 'player',
    body: matchRequest,
    answer: createdMatchSchema,
  },
  'GET /api/matches/:id': {
    id: 'readMatch',
    summary: 'Read the caller’s view of a match',
    description: 'The manual’s protocol.md explains every field.',
    ...READING,
    answer: viewSchema,
  },
  'POST /api/matches/:id/seats': {
    id: 'takeSeat',
    summary: 'Take a seat',
    ...ACT,
    body: seatRequest,
    answer: takenSeatSchema,
  },
  'POST /api/matches/:id/decline': {
    id: 'declineChallenge',
    summary: 'Turn down a challenge by name',
    ...ACT,
  },
  'POST /api/matches/:id/rematch': {
    id: 'offerRematch',
    summary: 'Offer or accept a rematch',
    ...ACT,
    body: rematchRequest,
  },
  'DELETE /api/matches/:id/rematch': {
    id: 'refuseRematch',
    summary: 'Withdraw or decline the offer of a rematch',
    by: 'player',
    params: matchParams,
    answer: viewSchema,
  },
  'POST /api/matches/:id/renewal': {
    id: 'renewChallenge',
    summary: 'Make a new challenge on the terms of one that was called off',
    ...ACT,
    answer: createdMatchSchema,
  },
  'POST /api/matches/:id/variations': {
    id: 'playOn',
    summary: 'Play on against the Archmage from a position in a finished duel',
    ...ACT,
    body: variationRequest,
    answer: createdMatchSchema,
  },
  'GET /api/matches/:id/record': {
    id: 'readRecord',
    summary: 'Read a finished match’s signed record',
    description:
      'The manual’s protocol.md explains every field, and how to check it. Its `script` is a duel script.',
    ...READING,
    answer: recordSchema,
  },
  'GET /api/matches/:id/account': {
    id: 'downloadAccount',
    summary: 'Download a match as Markdown',
    ...READING,
    query: accountQuery,
    produces: 'text/markdown',
  },
  'GET /api/matches/:id/review': {
    id: 'readReview',
    summary: 'Review a finished level duel against best play',
    params: matchParams,
    answer: reviewSchema,
  },
  'GET /api/matches/:id/outlook': {
    id: 'readOutlook',
    summary: 'Read a level duel’s win chance, with a hint in practice',
    ...READING,
    answer: outlookSchema,
  },
  'GET /api/matches/:id/spectators': {
    id: 'listSpectators',
    summary: 'List who is watching a match',
    params: matchParams,
    answer: spectatorsSchema,
  },
  'GET /api/lobby': {
    id: 'readLobby',
    summary: 'List duels under way, recent results, and the caller’s own duels',
    by: 'anyone',
    answer: lobbySchema,
  },
  'GET /api/replays': {
    id: 'listReplays',
    summary: 'List recent duels that are worth replaying',
    answer: replaysSchema,
  },
  'GET /api/turns': {
    id: 'listTurns',
    summary: 'List the caller’s unfinished duels, and whom each waits on',
    by: 'anyone',
    answer: turnsSchema,
  },
  'GET /api/key': {
    id: 'readSigningKey',
    summary: 'Read the key that signs records',
    answer: serverKeySchema,
  },
} as const satisfies Calls
