import { OVERLAY_PREFIX } from '@wandplay/protocol'
import { FLAGSHIP } from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import type { App } from '../../platform/http/app.ts'
import { within } from '../../platform/runtime/time.ts'
import type { SendPage } from './page.ts'
import type { Preview } from './previews.ts'
import {
  PUZZLE_PREVIEW,
  previewMatch,
  previewProfile,
  previewSeason,
  previewSeries,
  previewTournament,
} from './previews.ts'

/** A player is waiting for this page too, and has no use for its preview. */
export const LOOK_UP_MS = 1000

/** For a page that is, or may be, only for those who have its link. */
const UNLISTED_PREVIEW = { unlisted: true }

type Params = { id: string; name: string; discipline?: string; round: string; board: string }

/** The pages that say something of their own in a chat, or must say nothing. */
export function previewPages(
  app: App,
  parts: Needs<'db' | 'store' | 'gate' | 'limits' | 'log' | 'settings' | 'time'>,
  sendPage: SendPage,
) {
  const { db, gate, limits, log, time } = parts

  const previews: Record<string, (params: Params) => Promise<Preview>> = {
    '/duel/:id': ({ id }) => previewMatch(parts, id, 'duel'),
    '/replay/:id': ({ id }) => previewMatch(parts, id, 'replay'),
    '/review/:id': ({ id }) => previewMatch(parts, id, 'replay'),
    '/puzzles': async () => PUZZLE_PREVIEW,
    '/tournament/:id': ({ id }) => previewTournament(db, id),
    '/tournament/:id/watch': ({ id }) => previewSeries(db, id),
    '/tournament/:id/watch/:round/:board': ({ id, round, board }) =>
      previewSeries(db, id, [Number(round), Number(board)]),
    '/seasons/:id': ({ id }) => previewSeason(parts, id),
    '/players/:name/:discipline?': ({ name, discipline = FLAGSHIP.id }) =>
      previewProfile(parts, name, discipline),
  }

  for (const [route, lookUp] of Object.entries(previews)) {
    app.get<{ Params: Params }>(route, async ({ params, address, asker }, reply) => {
      const gated = async () => {
        const leave = await gate.enter(asker)
        return lookUp(params).finally(leave)
      }
      const preview = await limits
        .spend('requests', address)
        .then(() => within(time, LOOK_UP_MS, gated))
        // The page itself will say what is wrong, once it asks.
        .catch(() => void log.debug({ route }, 'a page went without its preview'))
      return sendPage(reply, preview ?? UNLISTED_PREVIEW)
    })
  }

  for (const route of ['/table/:id', '/forge/offers/:id', `${OVERLAY_PREFIX}*`]) {
    app.get(route, (_, reply) => sendPage(reply, UNLISTED_PREVIEW))
  }
}
