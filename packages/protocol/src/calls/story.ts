import { doneSchema } from '../accounts.ts'
import {
  entryParams,
  entrySchema,
  rewritingRequest,
  rollRequest,
  rollSchema,
  storyQuery,
  storySchema,
  writingRequest,
} from '../story.ts'
import { tableParams } from '../tables.ts'
import type { Calls } from './call.ts'

const ADDS = { by: 'player', params: tableParams, answer: entrySchema } as const
const CHANGES = { ...ADDS, params: entryParams } as const

export const STORY_CALLS = {
  'GET /api/tables/:id/story': {
    id: 'readStory',
    summary: 'Read a table’s story, as the caller may see it',
    description: 'Read it again on each `table` event. The table’s talk is the room `table:ID`.',
    by: 'anyone',
    params: tableParams,
    query: storyQuery,
    answer: storySchema,
  },
  'POST /api/tables/:id/roll': {
    id: 'rollDice',
    summary: 'Roll dice at a table',
    ...ADDS,
    body: rollRequest,
    answer: rollSchema,
  },
  'POST /api/tables/:id/write': {
    id: 'writeEntry',
    summary: 'Write a recap, a handout or a private note (game master)',
    ...ADDS,
    body: writingRequest,
  },
  'PUT /api/tables/:id/story/:entry': {
    id: 'rewriteEntry',
    summary: 'Rewrite a recap, a handout or a note (game master)',
    ...CHANGES,
    body: rewritingRequest,
  },
  'DELETE /api/tables/:id/story/:entry': {
    id: 'removeEntry',
    summary: 'Remove what the caller wrote, or withdraw what they asked',
    ...CHANGES,
    answer: doneSchema,
  },
} as const satisfies Calls
