import { fields, named } from '@wandplay/rules'
import {
  affinitySchema,
  type BlendLuck,
  type Crafter,
  levelSchema,
  sharesSchema,
  type Trade,
  type Wand,
} from '@wandplay/rules/incantation'
import * as z from 'zod'
import { gearId } from './kits.ts'
import type { Player } from './players.ts'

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
export const offerRequest = fields({ place: named('a place', ['town', 'field']).default('town') })
export type Place = z.output<typeof offerRequest>['place']

export interface OwnedWand {
  id: string
  /** Without the properties that are still hidden. */
  wand: Wand
  /** Whether any are. */
  veiled: boolean
  offer: { id: string; place: Place } | null
}

export type Traded = Omit<Trade, 'clung'>

export interface Forge {
  hero: Crafter & { duels: number }
  /** The newest first. */
  wands: OwnedWand[]
  /** How the hero's last offer ended, until their next deed. */
  news: Traded | null
}

/** What a deed did. Each answers with one of these, beside the `forge` as it then stands. */
export interface Outcomes {
  craft: { id: string; wand: Wand; cost: number }
  blend: { id: string; wand: Wand; die: number; luck: BlendLuck }
  destroy: { remains: Wand | null }
  drop: { clung: boolean }
  identify: { wand: Wand }
  /** Null if the wand is possessive, and clung to its holder. */
  offer: { offer: string | null }
  withdraw: Record<never, never>
  accept: Traded
}
export type Deed<Name extends keyof Outcomes> = Outcomes[Name] & { forge: Forge }

export interface WandOffer extends Pick<OwnedWand, 'wand' | 'veiled'> {
  giver: Player
  place: Place
}
