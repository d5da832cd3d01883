import {
  blendRequest,
  craftRequest,
  DEEDS,
  destroyRequest,
  forgeParams,
  forgeSchema,
  identifyRequest,
  offerRequest,
  wandOfferSchema,
} from '../forge.ts'
import { kitParams, kitRequest, storedKitSchema } from '../kits.ts'
import { emptyRequest } from '../matches.ts'
import type { Calls } from './call.ts'

const KIT = { by: 'player', params: kitParams, answer: storedKitSchema } as const
const DEED = { by: 'player', verbatim: true } as const
const BY_ID = { ...DEED, params: forgeParams, body: emptyRequest } as const

export const FORGE_CALLS = {
  'GET /api/me/kits/:discipline': {
    id: 'readKit',
    summary: 'Read the caller’s kit for a discipline',
    ...KIT,
  },
  'PUT /api/me/kits/:discipline': {
    id: 'keepKit',
    summary: 'Keep a kit for a discipline',
    ...KIT,
    body: kitRequest,
  },
  'GET /api/forge': {
    id: 'readForge',
    summary: 'Read the caller’s hero and wands',
    ...DEED,
    by: 'anyone',
    answer: forgeSchema,
  },
  'POST /api/forge/craft': {
    id: 'craftWand',
    summary: 'Craft a wand',
    ...DEED,
    body: craftRequest,
    answer: DEEDS.craft,
  },
  'POST /api/forge/blend': {
    id: 'blendWands',
    summary: 'Blend two wands into one',
    ...DEED,
    body: blendRequest,
    answer: DEEDS.blend,
  },
  'POST /api/forge/wands/:id/destroy': {
    id: 'destroyWand',
    summary: 'Destroy a wand',
    ...BY_ID,
    body: destroyRequest,
    answer: DEEDS.destroy,
  },
  'POST /api/forge/wands/:id/drop': {
    id: 'dropWand',
    summary: 'Drop a wand',
    ...BY_ID,
    answer: DEEDS.drop,
  },
  'POST /api/forge/wands/:id/identify': {
    id: 'identifyWand',
    summary: 'Identify a wand’s hidden properties',
    ...BY_ID,
    body: identifyRequest,
    answer: DEEDS.identify,
  },
  'POST /api/forge/wands/:id/offer': {
    id: 'offerWand',
    summary: 'Offer a wand by link',
    ...BY_ID,
    body: offerRequest,
    answer: DEEDS.offer,
  },
  'POST /api/forge/wands/:id/withdraw': {
    id: 'withdrawOffer',
    summary: 'Withdraw a wand’s offer',
    ...BY_ID,
    answer: DEEDS.withdraw,
  },
  'GET /api/forge/offers/:id': {
    id: 'readOffer',
    summary: 'Read an offer',
    params: forgeParams,
    answer: wandOfferSchema,
    verbatim: true,
  },
  'POST /api/forge/offers/:id/accept': {
    id: 'acceptOffer',
    summary: 'Accept an offer',
    ...BY_ID,
    answer: DEEDS.accept,
  },
} as const satisfies Calls
