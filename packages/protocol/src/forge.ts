import { fields, named } from '@wandplay/rules'
import { affinitySchema, levelSchema, sharesSchema, wandSchema } from '@wandplay/rules/incantation'
import * as z from 'zod'
import { gearId } from './kits.ts'
import { playerSchema } from './players.ts'

const PLACES = ['town', 'field'] as const

export const forgeParams = z.object({ id: gearId })

export const craftRequest = fields({ level: levelSchema, shares: sharesSchema })
export const blendRequest = fields({
  wands: z
    .tuple([gearId, gearId], 'expected the ids of two wands')
    .refine(([one, other]) => one !== other, 'a wand cannot be blended with itself'),
})
export const destroyRequest = fields({
  element: affinitySchema.describe('It must conflict with the wand’s greatest share.'),
})
export const identifyRequest = fields({
  lens: gearId.describe('The id of another wand, which has Revelation.'),
})
export const offerRequest = fields({ place: named('a place', PLACES).default('town') })

const id = z.string()
const wand = wandSchema.meta({
  id: 'Wand',
  description: 'Without properties that are still hidden.',
})
const veiled = z.boolean().describe('Whether any property is still hidden.')
const place = z.enum(PLACES)
export type Place = z.infer<typeof place>

const ownedWand = z.object({ id, wand, veiled, offer: z.object({ id, place }).nullable() })
export type OwnedWand = z.infer<typeof ownedWand>

const traded = z.object({
  parted: z.boolean(),
  wand,
  die: z.int().nullable().describe('Null where nothing was rolled.'),
  dice: z.array(z.int()),
  damage: z.int().describe('Taken in full by the giver and by the recipient.'),
})
export type Traded = z.infer<typeof traded>

export const forgeSchema = z.object({
  hero: z.object({ level: z.int(), maxHp: z.int(), hp: z.int(), duels: z.int() }),
  wands: z.array(ownedWand).describe('The newest first.'),
  news: traded.nullable().describe('How the hero’s last offer ended, until their next deed.'),
})
export type Forge = z.infer<typeof forgeSchema>

export const wandOfferSchema = z.object({ wand, veiled, giver: playerSchema, place })
export type WandOffer = z.infer<typeof wandOfferSchema>

const deed = <Shape extends z.ZodRawShape>(outcome: Shape) =>
  z.object({ ...outcome, forge: forgeSchema })

/** Each deed answers with what it did, beside the forge as it then stands. */
export const DEEDS = {
  craft: deed({ id, wand, cost: z.int() }),
  blend: deed({ id, wand, die: z.int(), luck: z.enum(['halved', 'plain', 'doubled']) }),
  destroy: deed({ remains: wand.nullable() }),
  drop: deed({ clung: z.boolean() }),
  identify: deed({ wand }),
  offer: deed({ offer: id.nullable().describe('Null if the wand clung to its holder.') }),
  withdraw: deed({}),
  accept: deed(traded.shape),
}
export type DeedName = keyof typeof DEEDS
export type Deed<Name extends DeedName> = z.infer<(typeof DEEDS)[Name]>
export type Outcome<Name extends DeedName> = Omit<Deed<Name>, 'forge'>
