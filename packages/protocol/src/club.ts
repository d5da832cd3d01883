import { fields, flag } from '@wandplay/rules'
import * as z from 'zod'
import { MAX_PINNED_NOTICE_LENGTH as MOST } from './names.ts'
import { titleName } from './players.ts'

const notice = z
  .string('expected text in double quotes')
  .overwrite((text) => text.replace(/\r\n?/g, '\n').replaceAll('\t', ' ').trim())
  .max(MOST, `can have at most ${MOST} characters`)
  .regex(/^(?:\n|[^\p{Cc}\p{Cs}])*$/u, 'cannot hold control characters')

export const clubChanges = fields({
  name: titleName.nullable().optional().describe('Null goes back to “Wandplay”.'),
  notice: notice.nullable().optional().describe('Plain text. Null, or an empty one, unpins it.'),
  byInvitation: flag.optional().describe('Whether signing up takes the invitation link.'),
})
export type ClubChanges = z.output<typeof clubChanges>

export const clubSchema = z.object({
  name: z.string().nullable(),
  notice: z.string().nullable(),
  byInvitation: z.boolean(),
})
export type Club = z.infer<typeof clubSchema>

export const clubSettingsSchema = clubSchema.extend({
  invitation: z
    .string()
    .nullable()
    .describe('The link to hand out, while sign-up is by invitation.'),
  webhook: z
    .enum(['off', 'on', 'failing', 'gone'])
    .describe('`failing` is tried again. `gone` is not, until the server restarts.'),
})
export type ClubSettings = z.infer<typeof clubSettingsSchema>
