import { OVERLAY_PREFIX } from '@wandplay/protocol'
import type { FastifyRequest } from 'fastify'
import type { Needs } from '../../core/core.ts'
import { findAccount } from '../../core/players/names.ts'
import type { App } from '../../platform/http/app.ts'

/** Only a path on this site can match, since `//` would begin another's. */
const STRAY = /^(\/(?!api\/|assets\/)\w[^?]*?)([./]{1,8})(\?.*)?$/
const OF_A_PLAYER = new RegExp(`^(?:/players|${OVERLAY_PREFIX}player)/([^/]+)$`)

/** A link at the end of a sentence takes the full stop along. It is sent on to the page meant. */
export function forgiveStrayEndings(
  app: App,
  { db, gate, limits }: Needs<'db' | 'gate' | 'limits'>,
) {
  /** As many of the stops as belong to an account's name, such as “Ash Jr.”. */
  async function stopsOf(name: string, stops: string, { address, asker }: FastifyRequest) {
    await limits.spend('requests', address)
    const leave = await gate.enter(asker)
    try {
      for (let kept = stops; kept; kept = kept.slice(1)) {
        if (await findAccount(db, decodeURIComponent(name) + kept)) return kept
      }
      return ''
    } finally {
      leave()
    }
  }

  app.addHook('onRequest', async (request, reply) => {
    const [, path, ending = '', query = ''] = STRAY.exec(request.url) ?? []
    if (!path || !['GET', 'HEAD'].includes(request.method)) return
    const name = OF_A_PLAYER.exec(path)?.[1]
    const [stops] = ending.split('/')
    const kept = name && stops ? await stopsOf(name, stops, request).catch(() => stops) : ''
    if (kept !== ending) return reply.redirect(path + kept + query)
  })
}
