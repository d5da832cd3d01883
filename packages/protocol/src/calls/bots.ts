import { doneSchema } from '../accounts.ts'
import {
  apiTokensSchema,
  newApiTokenSchema,
  onlineBotsSchema,
  tokenParams,
  tokenRequest,
} from '../bots.ts'
import { emptyRequest } from '../matches.ts'
import { playerSchema } from '../players.ts'
import type { Calls } from './call.ts'

export const BOT_CALLS = {
  'POST /api/me/tokens': {
    id: 'makeToken',
    summary: 'Make an API token, which is shown this once',
    by: 'owner',
    body: tokenRequest,
    answer: newApiTokenSchema,
  },
  'GET /api/me/tokens': {
    id: 'listTokens',
    summary: 'List the caller’s API tokens',
    by: 'owner',
    answer: apiTokensSchema,
  },
  'DELETE /api/me/tokens/:id': {
    id: 'revokeToken',
    summary: 'Revoke an API token',
    by: 'owner',
    params: tokenParams,
    answer: doneSchema,
  },
  'GET /api/bots': {
    id: 'listOnlineBots',
    summary: 'List the bot accounts that are online',
    answer: onlineBotsSchema,
  },
  'POST /api/me/bot': {
    id: 'becomeBot',
    summary: 'Mark the account as a bot, for good',
    by: 'owner',
    body: emptyRequest,
    answer: playerSchema,
  },
} as const satisfies Calls
