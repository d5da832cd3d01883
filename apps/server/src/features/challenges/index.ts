import { matchPath } from '@wandplay/protocol'
import type { Core, Feature } from '../../core/core.ts'
import { addressLimit } from './address-limit.ts'
import { declineChallenge, hostMatch, takeSeat } from './challenges.ts'
import { friendlyOrigin } from './origin.ts'
import { renewalOf } from './renewal.ts'

/** Duels that a player sets up. */
export function challengesFeature(core: Core): Feature {
  const counted = addressLimit(core)
  return {
    routes: {
      async 'POST /api/matches'({ caller, body, address, linkBase }) {
        const id = await hostMatch(core, caller, body, await counted(address))
        return { id, url: linkBase + matchPath(id) }
      },
      async 'POST /api/matches/:id/renewal'({ caller, params, address, linkBase }) {
        const request = await renewalOf(core, params.id, caller)
        const id = await hostMatch(core, caller, request, await counted(address))
        return { id, url: linkBase + matchPath(id) }
      },
      'POST /api/matches/:id/seats': async ({ caller, params, body }) => ({
        seat: await takeSeat(core, params.id, caller, body.seat),
      }),
      async 'POST /api/matches/:id/decline'(request) {
        await declineChallenge(core, request.params.id, request.caller)
        return core.matches.view(request.params.id, request.caller, request)
      },
    },
    origin: friendlyOrigin(core),
  }
}
