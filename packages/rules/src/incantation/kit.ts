import type * as z from 'zod'
import { fields, list, named } from '../schema.ts'
import { type Kit, RACK_IDS, WANDS_BROUGHT } from './rack.ts'
import { affinitySchema } from './wand-schema.ts'

export const kitSchema: z.ZodType<Kit> = fields({
  wands: list(
    named('a wand of the rack', RACK_IDS),
    WANDS_BROUGHT,
    `a duelist brings ${WANDS_BROUGHT} wands, one a hand`,
    'expected a list of wands from the rack',
  )
    .refine((ids) => new Set(ids).size === ids.length, 'choose two different wands')
    .optional(),
  immunity: affinitySchema.optional(),
})
