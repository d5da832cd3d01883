import { disciplineId, fields, list } from '@wandplay/rules'
import * as z from 'zod'

const MAX_GEAR = 2

const NOT_AN_ID = 'expected an id, as the forge gave it'
export const gearId = z.string(NOT_AN_ID).regex(/^[\w-]{1,64}$/, NOT_AN_ID)

export const kitParams = z.object({ discipline: disciplineId })

export const kitRequest = fields({
  kit: z
    .unknown()
    .default({})
    .describe('The discipline’s own choices. Chance fills what is left out.'),
  gear: list(
    gearId,
    MAX_GEAR,
    `a duelist brings at most ${MAX_GEAR}, one a hand`,
    'expected a list of ids',
  )
    .refine((ids) => new Set(ids).size === ids.length, 'one id is given twice')
    .default([])
    .describe('Ids of the caller’s forged wands.'),
})

export interface StoredKit<Kit = unknown> {
  kit: Kit
  /** Only what the player still owns. */
  gear: string[]
}

export const storedKitSchema = z.object({
  kit: z.unknown(),
  gear: z.array(z.string()).describe('Only what the player still owns.'),
}) satisfies z.ZodType<StoredKit>
