import { doneSchema } from '../accounts.ts'
import { MAX_CHARACTER_FILE_BYTES, MAX_MESSAGE_BYTES } from '../names.ts'
import {
  characterFileSchema,
  exportQuery,
  handbookSchema,
  importRequest,
  TABLE_ACTS,
  tableListSchema,
  tableParams,
  tableQuery,
  tableRequest,
  tableSchema,
} from '../tables.ts'
import { actCalls, type Calls } from './call.ts'

const ACT = { by: 'player', params: tableParams, answer: tableSchema } as const

/** The file travels as a JSON string, in which each quote and line end takes two bytes. */
const IMPORT_BYTES = 2 * MAX_CHARACTER_FILE_BYTES + MAX_MESSAGE_BYTES

export const TABLE_CALLS = {
  'GET /api/handbook': {
    id: 'readHandbook',
    summary: 'Read each discipline’s rules, sheets, interludes and bots',
    answer: handbookSchema,
  },
  'GET /api/tables': {
    id: 'listTables',
    summary: 'List the caller’s tables',
    by: 'anyone',
    answer: tableListSchema,
  },
  'POST /api/tables': {
    id: 'openTable',
    summary: 'Open a table, with the caller as its game master',
    by: 'player',
    body: tableRequest,
    answer: tableSchema,
  },
  'GET /api/tables/:id': {
    id: 'readTable',
    summary: 'Read a table, as the caller may see it',
    ...ACT,
    by: 'anyone',
    query: tableQuery,
  },
  ...actCalls('/api/tables/:id', TABLE_ACTS, ACT, {
    join: ['joinTable', 'Join a table'],
    take: ['takeCharacter', 'Join, and take a free character'],
    release: ['releaseCharacter', 'Give up a character'],
    leave: ['leaveTable', 'Leave a table, and free the caller’s characters'],
    dress: ['dressCharacter', 'Choose a character’s figure and look (its player, or game master)'],
    dismiss: ['dismissMember', 'Send a member away, and free their characters (game master)'],
    pardon: ['pardonPlayer', 'Let a barred player come back (game master)'],
    renew: ['renewTableLink', 'Give the table a new link, and close the old one (game master)'],
    customs: ['setCustoms', 'Rename the table, travel or change a custom (game master)'],
    add: ['addCharacter', 'Add a character (game master)'],
    edit: ['editCharacter', 'Edit a character (game master)'],
    copy: [
      'copyCharacter',
      'Copy a character’s sheets, less what they have borrowed (game master)',
    ],
    remove: ['removeCharacter', 'Remove a character (game master)'],
    assign: ['assignCharacter', 'Hand a character to a member, or free it (game master)'],
    time: ['passTime', 'Pass time (game master)'],
    interlude: ['settleInterlude', 'Settle an interlude (game master)'],
    encounter: ['beginEncounter', 'Begin an encounter (game master)'],
    prepare: ['prepareEncounter', 'Save an encounter for later (game master)'],
    discard: ['discardEncounter', 'Discard a prepared encounter (game master)'],
    reinforce: ['reinforce', 'Bring characters into the encounter under way (game master)'],
  }),
  'DELETE /api/tables/:id': {
    id: 'deleteTable',
    summary: 'Delete a table (game master)',
    ...ACT,
    answer: doneSchema,
  },
  'GET /api/tables/:id/characters': {
    id: 'exportCharacters',
    summary: 'Export the character file (game master)',
    ...ACT,
    query: exportQuery,
    answer: characterFileSchema,
  },
  'POST /api/tables/:id/characters': {
    id: 'importCharacters',
    summary: 'Import a character file (game master)',
    ...ACT,
    body: importRequest,
    bodyLimit: IMPORT_BYTES,
  },
} as const satisfies Calls
