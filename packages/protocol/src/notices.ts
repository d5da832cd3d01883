import { fields } from '@wandplay/rules'
import * as z from 'zod'
import { CLOCK_NAMES } from './names.ts'
import { playerSchema } from './players.ts'
import { resultSchema } from './view.ts'

/** Something worth telling a player, as it is stored. Players' names are looked up later. */
export type Notice =
  | { kind: 'challenged' | 'seated' | 'awaited' | 'started' | 'ended' | 'rematch'; match: string }
  | { kind: 'turn'; match: string; round: number }
  | { kind: 'called'; match: string; tournament: string }
  | { kind: 'due'; match: string; tournament: string; deadline: number }
  | { kind: 'concluded' | 'cancelled' | 'removed'; tournament: string }
  | { kind: 'paused' | 'resumed' | 'rescheduled' | 'corrected'; tournament: string }
  | { kind: 'archived' | 'recounted'; season: string; venue: string; trophy?: number | undefined }
  | { kind: 'dismissed'; table: string; venue: string }
  | { kind: 'asked' | 'answered' | 'written'; story: string; venue: string }
  | { kind: 'renamed'; name: string; reason?: string | undefined }
  | { kind: 'banned'; reason?: string | undefined }

const KINDS = [
  'challenged',
  'seated',
  'awaited',
  'started',
  'turn',
  'ended',
  'rematch',
  'called',
  'concluded',
  'cancelled',
  'removed',
  'due',
  'paused',
  'resumed',
  'rescheduled',
  'corrected',
  'archived',
  'recounted',
  'dismissed',
  'asked',
  'answered',
  'written',
  'renamed',
  'banned',
] as const satisfies Notice['kind'][]

const inboxLineSchema = z.object({
  id: z.string(),
  kind: z.enum(KINDS),
  read: z.boolean(),
  at: z.iso.datetime(),
  match: z.string().optional(),
  round: z.int().optional(),
  tournament: z.string().optional(),
  deadline: z.number().optional().describe('A fixture’s, in milliseconds since the epoch.'),
  table: z.string().optional(),
  story: z.string().optional().describe('The table whose story has something for the caller.'),
  season: z.string().optional(),
  trophy: z.int().optional().describe('The caller’s in that season: 1, 2 or 3.'),
  name: z.string().optional().describe('The name that an administrator gave.'),
  reason: z.string().optional().describe('The administrator’s.'),
  duel: z
    .object({
      discipline: z.string(),
      clock: z.enum(CLOCK_NAMES),
      side: z.int().nullable().describe('The caller’s, or null if they have no seat.'),
      rivals: z.array(playerSchema).describe('Those seated on other sides.'),
      result: resultSchema.nullable(),
    })
    .optional()
    .describe('The match as it stands now.'),
  venue: z.string().optional().describe('The name of the tournament, table or season.'),
  champion: playerSchema.optional(),
})
export type InboxLine = z.infer<typeof inboxLineSchema>

export const inboxSchema = z.object({
  notices: z.array(inboxLineSchema).describe('30 a page, the newest first.'),
  unread: z.int().describe('On all pages.'),
  more: z.boolean(),
})
export type Inbox = z.infer<typeof inboxSchema>

export const noticeParams = z.object({
  id: z.string().regex(/^\d{1,18}$/, 'expected the id of a notice'),
})
export const readingRequest = fields({
  older: z.boolean().default(false).describe('Whether every notice before it is read too.'),
})

export const pushKeySchema = z.object({
  key: z.string().describe('The `applicationServerKey`, in base64url.'),
})

/** What `PushSubscription.toJSON()` gives. Browsers may add to it. */
export const pushRequest = z.object({
  endpoint: z.url('expected the address of a push service').max(2048),
  keys: z.object({ p256dh: z.string().max(100), auth: z.string().max(32) }),
})
export type PushRequest = z.infer<typeof pushRequest>
