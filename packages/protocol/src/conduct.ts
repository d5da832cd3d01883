import { fields, line } from '@wandplay/rules'
import * as z from 'zod'
import { MAX_REPORT_NOTE_LENGTH } from './names.ts'
import { playerId, playerSchema } from './players.ts'

// By id, since guests can share a name.
export const playerIdParams = z.object({ id: playerId })

export const blocksSchema = z.object({ players: z.array(playerSchema) })
export type Blocks = z.infer<typeof blocksSchema>

export const reportRequest = fields({
  player: playerId,
  note: line(MAX_REPORT_NOTE_LENGTH).optional(),
})

/** All open reports of one player, merged. */
export const reportSchema = z.object({
  player: playerSchema,
  reporters: z.int().describe('How many players have reported them.'),
  latest: z
    .array(
      z.object({
        at: z.iso.datetime(),
        reporter: playerSchema,
        name: z.string(),
        note: z.string().nullable(),
      }),
    )
    .describe('The newest few, each with the name as it was then.'),
})
export type Report = z.infer<typeof reportSchema>

export const reportsSchema = z.object({ reports: z.array(reportSchema), more: z.boolean() })
export type Reports = z.infer<typeof reportsSchema>
