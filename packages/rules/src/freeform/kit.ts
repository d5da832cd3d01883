import type * as z from 'zod'
import { fields, list } from '../schema.ts'
import { compositionSchema } from './composition-schema.ts'
import { distinct, MAX_KEPT, type Spellbook } from './parts.ts'

const schema: z.ZodType<Spellbook> = fields({
  spells: list(compositionSchema, MAX_KEPT, `a spellbook holds ${MAX_KEPT} spells`).optional(),
})

export const kit = {
  schema,
  // A move carries its whole spell, so the spellbook stays with its owner and out of every log.
  fill: (): Spellbook => ({}),
  join: (own: Spellbook, guests: Spellbook): Spellbook => ({
    spells: distinct([...(own.spells ?? []), ...(guests.spells ?? [])]),
  }),
}
