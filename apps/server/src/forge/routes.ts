import type { IncomingHttpHeaders } from 'node:http'
import {
  blendRequest,
  craftRequest,
  DEEDS,
  destroyRequest,
  emptyRequest,
  forgeParams,
  forgeSchema,
  identifyRequest,
  offerRequest,
  wandOfferSchema,
} from '@wandplay/protocol'
import type { ZodType } from 'zod'
import type { Tx } from '../database/database.ts'
import type { App } from '../http/app.ts'
import { identify, requirePlayer } from '../players/identity.ts'
import type { Services } from '../services.ts'
import { blendWands, craftWand, destroyWand, dropWand, identifyWand } from './deeds.ts'
import { atForge, forgeOf, UNLIT_FORGE } from './hero.ts'
import { acceptOffer, offerWand, readOffer, withdrawOffer } from './offers.ts'

const WAND = '/api/forge/wands/:id'
const OFFER = '/api/forge/offers/:id'

const withId = <Body>(summary: string, body: Body, answer: ZodType) => ({
  schema: { summary, params: forgeParams, body, answer },
})

export function forgeRoutes(app: App, services: Services) {
  const { db } = services

  async function deed<T>(headers: IncomingHttpHeaders, act: (tx: Tx, owner: string) => Promise<T>) {
    const { id } = await requirePlayer(services, headers)
    return atForge(db, [id], (tx) => act(tx, id))
  }

  app.get(
    '/api/forge',
    { schema: { summary: 'Read the caller’s hero and wands', answer: forgeSchema } },
    async ({ headers }) => {
      const player = await identify(services, headers)
      return player ? forgeOf(db, player.id) : UNLIT_FORGE
    },
  )
  app.post(
    '/api/forge/craft',
    { schema: { summary: 'Craft a wand', body: craftRequest, answer: DEEDS.craft } },
    ({ headers, body }) => deed(headers, (tx, owner) => craftWand(tx, owner, body)),
  )
  app.post(
    '/api/forge/blend',
    { schema: { summary: 'Blend two wands into one', body: blendRequest, answer: DEEDS.blend } },
    ({ headers, body }) => deed(headers, (tx, owner) => blendWands(tx, owner, body.wands)),
  )

  app.post(
    `${WAND}/destroy`,
    withId('Destroy a wand', destroyRequest, DEEDS.destroy),
    ({ headers, params, body }) =>
      deed(headers, (tx, owner) => destroyWand(tx, owner, params.id, body.element)),
  )
  app.post(`${WAND}/drop`, withId('Drop a wand', emptyRequest, DEEDS.drop), ({ headers, params }) =>
    deed(headers, (tx, owner) => dropWand(tx, owner, params.id)),
  )
  app.post(
    `${WAND}/identify`,
    withId('Identify a wand’s hidden properties', identifyRequest, DEEDS.identify),
    ({ headers, params, body }) =>
      deed(headers, (tx, owner) => identifyWand(tx, owner, params.id, body.lens)),
  )
  app.post(
    `${WAND}/offer`,
    withId('Offer a wand by link', offerRequest, DEEDS.offer),
    ({ headers, params, body }) =>
      deed(headers, (tx, owner) => offerWand(tx, owner, params.id, body.place)),
  )
  app.post(
    `${WAND}/withdraw`,
    withId('Withdraw a wand’s offer', emptyRequest, DEEDS.withdraw),
    ({ headers, params }) => deed(headers, (tx, owner) => withdrawOffer(tx, owner, params.id)),
  )

  app.get(
    OFFER,
    { schema: { summary: 'Read an offer', answer: wandOfferSchema, params: forgeParams } },
    ({ params }) => readOffer(db, params.id),
  )
  app.post(
    `${OFFER}/accept`,
    withId('Accept an offer', emptyRequest, DEEDS.accept),
    async ({ headers, params }) =>
      acceptOffer(db, (await requirePlayer(services, headers)).id, params.id),
  )
}
