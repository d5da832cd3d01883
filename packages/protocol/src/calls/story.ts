import { doneSchema } from '../accounts.ts'
import {
  castRequest,
  entryParams,
  entryRulingRequest,
  entrySchema,
  outcomeRequest,
  proposalRequest,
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
  'POST /api/tables/:id/cast': {
    id: 'declareSpell',
    summary: 'Put a spell to the game master, outside a fight',
    ...ADDS,
    body: castRequest,
  },
  'POST /api/tables/:id/propose': {
    id: 'proposeChange',
    summary: 'Propose a change to the sheet of the caller’s character',
    ...ADDS,
    body: proposalRequest,
  },
  'PUT /api/tables/:id/story/:entry/ruling': {
    id: 'ruleOnEntry',
    summary: 'Rule on a spell or a proposal that waits (game master)',
    description: 'The same ruling again changes nothing.',
    ...CHANGES,
    body: entryRulingRequest,
  },
  'PUT /api/tables/:id/story/:entry/outcome': {
    id: 'tellOutcome',
    summary: 'Say what comes of a spell (game master)',
    ...CHANGES,
    body: outcomeRequest,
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
