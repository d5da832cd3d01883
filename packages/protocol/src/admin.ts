import { fields, line, named, RANKS } from '@wandplay/rules'
import * as z from 'zod'
import { accountName } from './accounts.ts'
import { page } from './ladder.ts'
import { playerSchema } from './players.ts'

const reason = line(500)
  .optional()
  .describe('For the log. A player who is renamed or banned is told it.')

export const diplomaRequest = fields({
  rank: named('a diploma', RANKS.slice(1)).nullable().describe('Null takes the diploma back.'),
  reason,
})
export const newNameRequest = fields({ name: accountName, reason })
export const banRequest = fields({
  banned: z.boolean().default(true).describe('False lifts the ban.'),
  reason,
})
export const voidRequest = fields({ reason })
export const dismissalRequest = fields({ reason })
export const recountRequest = fields({ reason })
export const actsQuery = fields({ page })

export const actSchema = z.object({
  id: z.int(),
  at: z.iso.datetime(),
  act: z.enum([
    'appoint',
    'dismiss',
    'diploma',
    'rename',
    'ban',
    'unban',
    'void',
    'acquit',
    'erase',
    'keep',
    'silence',
    'unsilence',
    'schedule',
    'amend',
    'scrap',
    'recount',
    'club',
    'door',
    'reset',
  ]),
  admin: playerSchema.nullable().describe('Null for the server’s owner, at the command line.'),
  subject: playerSchema.nullable(),
  detail: z
    .string()
    .nullable()
    .describe(
      'The diploma’s rank, the old name, the hours of a silence, the voided match’s id, the season’s name, or what was changed about the club.',
    ),
  reason: z.string().nullable(),
})
export type Act = z.infer<typeof actSchema>

export const actsSchema = z.object({
  acts: z.array(actSchema).describe('50 a page.'),
  more: z.boolean(),
})
export type Acts = z.infer<typeof actsSchema>
