import {
  belongingsSchema,
  confirmationRequest,
  doneSchema,
  newAccountSchema,
  passwordRequest,
  recoveryCodeSchema,
  recoveryRequest,
  signInRequest,
  signUpRequest,
} from '../accounts.ts'
import { blocksSchema, playerIdParams } from '../conduct.ts'
import { lookRequest } from '../looks.ts'
import { playerDataSchema } from '../player-data.ts'
import { guestRequest, meSchema, playerSchema, renameRequest, sessionSchema } from '../players.ts'
import type { Calls } from './call.ts'

const BY_OWNER = { by: 'owner', answer: doneSchema } as const
const BRINGING =
  'With `bringGuest`, the guest’s token ends. While the two share an unfinished duel, tournament or table, it is refused with `account.cannot_merge`, and nothing changes.'
const BLOCKS = { by: 'player', answer: blocksSchema } as const

export const IDENTITY_CALLS = {
  'POST /api/guests': {
    id: 'becomeGuest',
    summary: 'Become a guest',
    body: guestRequest,
    answer: sessionSchema,
  },
  'GET /api/me': {
    id: 'readMe',
    summary: 'Read who the caller is',
    by: 'anyone',
    answer: meSchema,
  },
  'PATCH /api/me': {
    id: 'renameGuest',
    summary: 'Rename a guest',
    by: 'player',
    body: renameRequest,
    answer: playerSchema,
  },
  'PUT /api/me/look': {
    id: 'chooseLook',
    summary: 'Choose how the caller’s wizard looks',
    by: 'player',
    body: lookRequest,
    answer: playerSchema,
  },
  'GET /api/me/belongings': {
    id: 'listBelongings',
    summary: 'List what a guest would bring to an account',
    by: 'player',
    answer: belongingsSchema,
  },
  'POST /api/accounts': {
    id: 'signUp',
    summary: 'Sign up',
    description: 'A guest who calls it becomes the account, and their old token stays good.',
    by: 'anyone',
    body: signUpRequest,
    answer: newAccountSchema,
  },
  'POST /api/sessions': {
    id: 'signIn',
    summary: 'Sign in',
    description: BRINGING,
    body: signInRequest,
    answer: sessionSchema,
  },
  'POST /api/recoveries': {
    id: 'recover',
    summary: 'Set a password by recovery code, and end every session',
    description: BRINGING,
    body: recoveryRequest,
    answer: newAccountSchema,
  },
  'DELETE /api/sessions/current': {
    id: 'signOut',
    summary: 'Sign out',
    by: 'anyone',
    answer: doneSchema,
  },
  'DELETE /api/sessions': { id: 'signOutEverywhere', summary: 'Sign out everywhere', ...BY_OWNER },
  'PUT /api/me/password': {
    id: 'changePassword',
    summary: 'Change the password, and end every other session',
    ...BY_OWNER,
    body: passwordRequest,
  },
  'POST /api/me/recovery-code': {
    id: 'replaceRecoveryCode',
    summary: 'Make a new recovery code, in place of the old',
    by: 'owner',
    body: confirmationRequest,
    answer: recoveryCodeSchema,
  },
  'GET /api/me/data': {
    id: 'exportData',
    summary: 'Download all that is kept about the caller',
    by: 'owner',
    answer: playerDataSchema,
  },
  'DELETE /api/me': {
    id: 'deleteAccount',
    summary: 'Delete the account',
    ...BY_OWNER,
    body: confirmationRequest,
  },
  'GET /api/me/blocks': {
    id: 'listBlocks',
    summary: 'List the players whom the caller has blocked',
    ...BLOCKS,
  },
  'PUT /api/me/blocks/:id': {
    id: 'block',
    summary: 'Block a player',
    ...BLOCKS,
    params: playerIdParams,
  },
  'DELETE /api/me/blocks/:id': {
    id: 'unblock',
    summary: 'Unblock a player',
    ...BLOCKS,
    params: playerIdParams,
  },
} as const satisfies Calls
