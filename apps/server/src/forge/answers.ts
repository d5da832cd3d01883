import {
  type Deed,
  type Forge,
  type Outcomes,
  playerSchema,
  type WandOffer,
} from '@wandplay/protocol'
import { wandSchema } from '@wandplay/rules/incantation'
import * as z from 'zod'

// The forge's answers, for the OpenAPI document. The type checker holds them to the protocol's types.

const wand = wandSchema.meta({
  id: 'Wand',
  description: 'Without properties that are still hidden.',
})
const veiled = z.boolean().describe('Whether any property is still hidden.')
const place = z.enum(['town', 'field'])
const id = z.string()

const traded = z.object({
  parted: z.boolean(),
  wand,
  die: z.int().nullable().describe('Null where nothing was rolled.'),
  dice: z.array(z.int()),
  damage: z.int().describe('Taken in full by the giver and by the recipient.'),
})

export const FORGE = z
  .object({
    hero: z.object({ level: z.int(), maxHp: z.int(), hp: z.int(), duels: z.int() }),
    wands: z
      .array(z.object({ id, wand, veiled, offer: z.object({ id, place }).nullable() }))
      .describe('The newest first.'),
    news: traded.nullable().describe('How the hero’s last offer ended, until their next deed.'),
  })
  .meta({ id: 'Forge' }) satisfies z.ZodType<Forge>

export const WAND_OFFER = z.object({
  wand,
  veiled,
  giver: playerSchema,
  place,
}) satisfies z.ZodType<WandOffer>

const deed = <Shape extends z.ZodRawShape>(shape: Shape) => z.object({ ...shape, forge: FORGE })

export const DEEDS = {
  craft: deed({ id, wand, cost: z.int() }),
  blend: deed({ id, wand, die: z.int(), luck: z.enum(['halved', 'plain', 'doubled']) }),
  destroy: deed({ remains: wand.nullable() }),
  drop: deed({ clung: z.boolean() }),
  identify: deed({ wand }),
  offer: deed({ offer: id.nullable().describe('Null if the wand clung to its holder.') }),
  withdraw: deed({}),
  accept: deed(traded.shape),
} satisfies { [Name in keyof Outcomes]: z.ZodType<Deed<Name>> }
