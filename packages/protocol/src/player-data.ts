import * as z from 'zod'
import { forgeSchema } from './forge.ts'
import { playerSchema } from './players.ts'
import { recordSchema } from './record.ts'

/** The outline of a player's export. */
export const playerDataSchema = z.looseObject({
  player: z.looseObject({ id: z.string(), name: z.string() }),
  ratingChanges: z.array(z.unknown()),
  forge: forgeSchema,
  blocked: z.array(playerSchema),
  chat: z.array(z.unknown()).describe('The lines that they have said.'),
  tables: z.array(z.unknown()),
  stories: z.array(z.unknown()).describe('The entries that they may read at those tables.'),
  unfinished: z.array(z.string()).describe('The ids of matches.'),
  records: z.array(recordSchema),
})
