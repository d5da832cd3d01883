import { fields, line, wholeNumber } from '@wandplay/rules'
import * as z from 'zod'
import { problemSchema } from './errors.ts'
import { page } from './ladder.ts'
import { MAX_LINE_LENGTH, MAX_REPORT_NOTE_LENGTH } from './names.ts'
import { nonce } from './nonce.ts'
import { playerSchema } from './players.ts'

export type RoomKind = 'duel' | 'gallery' | 'tournament' | 'table'
export type Room = `${RoomKind}:${string}`

const NOT_A_ROOM = 'expected duel:ID, gallery:ID, tournament:ID or table:ID'
const room = z
  .string(NOT_A_ROOM)
  .regex(/^(duel|gallery|tournament|table):[\w-]{1,64}$/, NOT_A_ROOM) as z.ZodType<Room>

const NOT_A_LINE = 'expected the id of a line'
const lineId = z.coerce
  .number(NOT_A_LINE)
  .pipe(z.int32(NOT_A_LINE).positive(NOT_A_LINE))
  .meta({ type: 'integer', minimum: 1 })

export const sayRequest = fields({
  room,
  // What is pasted may hold tabs and line breaks.
  text: z
    .string('expected text in double quotes')
    .overwrite((text) => text.replace(/[\t-\r\u2028\u2029]+/g, ' '))
    .pipe(
      line(MAX_LINE_LENGTH).regex(
        /[^\p{Default_Ignorable_Code_Point}\s\u2800]/u,
        'needs at least one character that can be seen',
      ),
    ),
  /** Makes it safe to send again. */
  key: nonce.optional(),
})

export const roomParams = z.object({ room })
export const lineParams = z.object({ id: lineId })
export const linesQuery = fields({
  page,
  before: lineId.optional().describe('Counts the pages back from this line, not from the newest.'),
})

export const chatLineSchema = z.object({
  id: z.int().describe('A later line has a higher one.'),
  author: playerSchema,
  text: z.string(),
  at: z.iso.datetime(),
})
export type ChatLine = z.infer<typeof chatLineSchema>

export const chatSchema = z.object({
  lines: z.array(chatLineSchema).describe('50 a page, in the order said. Page 1 has the newest.'),
  more: z.boolean().describe('Whether there are earlier ones.'),
})
export type ChatPage = z.infer<typeof chatSchema>

export const chatRightsSchema = z.object({
  thread: z.string().describe('The same for all the rooms that share their lines.'),
  cannotRead: problemSchema.nullable(),
  cannotWrite: problemSchema.nullable(),
})
export type ChatRights = z.infer<typeof chatRightsSchema>

export const lineReportRequest = fields({ note: line(MAX_REPORT_NOTE_LENGTH).optional() })

export const silenceRequest = fields({
  hours: wholeNumber(0, 365 * 24).describe('From now. 0 lifts the silence.'),
  reason: line(500).optional().describe('For the log. The player is told it.'),
})

export const reportedLineSchema = z.object({
  room: z.string(),
  line: chatLineSchema,
  context: z.array(chatLineSchema).describe('The line, with up to five before it and two after.'),
  reports: z
    .array(z.object({ reporter: playerSchema, note: z.string().nullable() }))
    .describe('The first few.'),
})
export type ReportedLine = z.infer<typeof reportedLineSchema>

export const moderationSchema = z.object({
  reported: z.array(reportedLineSchema).describe('20 a page, the oldest first.'),
  more: z.boolean(),
  silenced: z.array(z.object({ player: playerSchema, until: z.iso.datetime() })),
})
export type Moderation = z.infer<typeof moderationSchema>
