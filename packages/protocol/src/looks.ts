import { fields, named } from '@wandplay/rules'
import { FIGURES, LOOK_PARTS, type Look, type LookPart } from '@wandplay/rules/look'
import * as z from 'zod'
import { inWords } from './plain-words.ts'

function shapeOf(schemaOf: (part: string, choices: readonly string[]) => z.ZodType) {
  const parts = Object.entries(LOOK_PARTS).map(([part, all]) => [part, schemaOf(part, all)])
  return Object.fromEntries(parts) as { [Part in LookPart]: z.ZodType<Look[Part], Look[Part]> }
}

export const lookRequest = fields(
  shapeOf((part, all) => named(`a choice of ${inWords(part)}`, all)),
)

export const lookSchema = z.object(shapeOf((_, all) => z.enum(all)))

export const guiseRequest = fields({
  figure: named('a figure', FIGURES).default('wizard'),
  look: lookRequest.nullable().default(null),
})

export const guiseSchema = z.object({
  figure: z.enum(FIGURES),
  look: lookSchema.nullable().describe('Null for one that follows from the character’s name.'),
})

// Typed as the database gives it, so that a row is a player as it stands. `lookOf` reads it.
const storedLook: z.ZodType<unknown> = lookSchema.nullable()

/** What it takes to draw a player, besides their id. */
export const appearance = {
  look: storedLook
    .optional()
    .describe('Null until they choose. The web client then draws one that follows from their id.'),
  ornaments: z
    .array(z.string())
    .optional()
    .describe(
      'What they have earned to wear: the highest rank that they have held, above `basic`, and their best season’s trophy, as `gold`, `silver` or `bronze`.',
    ),
}
