import { clubChanges, clubSchema, clubSettingsSchema } from '../club.ts'
import type { Calls } from './call.ts'

const SETTINGS = { by: 'admin', answer: clubSettingsSchema } as const

export const CLUB_CALLS = {
  'GET /api/club': {
    id: 'readClub',
    summary: 'Read the club’s name and pinned notice',
    answer: clubSchema,
  },
  'GET /api/admin/club': {
    id: 'readClubSettings',
    summary: 'Read the same, with the invitation link and the state of the webhook',
    ...SETTINGS,
  },
  'PATCH /api/admin/club': {
    id: 'changeClub',
    summary: 'Set the name, the notice, or who may sign up',
    ...SETTINGS,
    body: clubChanges,
  },
  'POST /api/admin/club/invitation': {
    id: 'replaceInvitation',
    summary: 'Make a new invitation link, in place of the old',
    ...SETTINGS,
  },
} as const satisfies Calls
