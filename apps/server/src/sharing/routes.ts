import { liveDuelSchema, OVERLAY_PREFIX, playerParams } from '@wandplay/protocol'
import { FLAGSHIP } from '@wandplay/rules'
import pTimeout from 'p-timeout'
import { accountNamed } from '../accounts/names.ts'
import type { App } from '../http/app.ts'
import type { Services } from '../services.ts'
import { liveDuelOf } from './live-duel.ts'
import { sendPage } from './page.ts'
import {
  type Preview,
  previewMatch,
  previewProfile,
  previewTournament,
  UNLISTED_PREVIEW,
} from './previews.ts'

/** A player is waiting for this page too, and has no use for its preview. */
const LOOK_UP_MS = 1000

type Params = { id: string; name: string; discipline?: string }

export function sharingRoutes(app: App, services: Services) {
  const { db, gate, limits, log, settings } = services

  const previews: Record<string, (params: Params) => Promise<Preview>> = {
    '/duel/:id': ({ id }) => previewMatch(db, id, 'duel'),
    '/replay/:id': ({ id }) => previewMatch(db, id, 'replay'),
    '/review/:id': ({ id }) => previewMatch(db, id, 'replay'),
    '/tournament/:id': ({ id }) => previewTournament(db, id),
    '/players/:name/:discipline?': ({ name, discipline = FLAGSHIP.id }) =>
      previewProfile(services, name, discipline),
  }

  for (const [route, lookUp] of Object.entries(previews)) {
    app.get<{ Params: Params }>(route, async ({ params, address, asker }, reply) => {
      const gated = async () => {
        const leave = await gate.enter(asker)
        return lookUp(params).finally(leave)
      }
      const preview = await limits
        .spend('requests', address)
        .then(() => pTimeout(gated(), { milliseconds: LOOK_UP_MS }))
        // The page itself will say what is wrong, once it asks.
        .catch(() => void log.debug({ route }, 'a page went without its preview'))
      return sendPage(reply, settings, preview ?? UNLISTED_PREVIEW)
    })
  }

  for (const route of ['/table/:id', '/forge/offers/:id', `${OVERLAY_PREFIX}*`]) {
    app.get(route, (_, reply) => sendPage(reply, settings, UNLISTED_PREVIEW))
  }

  app.get(
    '/api/players/:name/live',
    {
      schema: {
        summary: 'Find the listed duel that an account is in now',
        params: playerParams,
        response: { 200: liveDuelSchema },
      },
    },
    async ({ params }) => {
      const { playerId } = await accountNamed(db, params.name)
      return { match: await liveDuelOf(services, playerId) }
    },
  )
}
