import { type MatchRequest, matchPath } from '@wandplay/protocol'
import type { Core, Feature } from '../../core/core.ts'
import { assertRoomToWatch, watch } from '../../core/matches/watching.ts'
import { speakerOf } from '../../core/players/identity.ts'
import { linkBase } from '../../platform/http/origin.ts'
import type { CallRequest } from '../../platform/http/routes.ts'
import type { ClientSocket } from '../../platform/sockets/socket-server.ts'
import { addressLimit } from './address-limit.ts'
import { declineChallenge, hostMatch, takeSeat } from './challenges.ts'
import { friendlyOrigin } from './origin.ts'
import { renewalOf } from './renewal.ts'

type Asking = Pick<CallRequest<'POST /api/matches'>, 'caller' | 'address' | 'linkBase'>

/** Duels that a player sets up. */
export function challengesFeature(core: Core): Feature {
  const counted = addressLimit(core)

  async function host(request: MatchRequest, { caller, address, linkBase }: Asking) {
    const { id, invited } = await hostMatch(core, caller, request, await counted(address))
    const made = { id, url: linkBase + matchPath(id) }
    if (!invited?.bot || (await core.online.among(core.db, [invited.id])).size > 0) return made
    return { ...made, warning: `${invited.name} is offline. The challenge waits until it is back.` }
  }

  /** A socket's call counts as the HTTP call does, or each socket would add to its address's allowance. */
  async function askingOf(socket: ClientSocket, match?: string): Promise<Asking> {
    const [address] = socket.data.asker
    await core.limits.spend('requests', address)
    assertRoomToWatch(core, socket, match)
    const caller = await speakerOf(core, socket)
    return { caller, address, linkBase: linkBase(socket.handshake.headers, core.settings) }
  }

  return {
    routes: {
      'POST /api/matches': (asking) => host(asking.body, asking),
      'POST /api/matches/:id/renewal': async (asking) =>
        host(await renewalOf(core, asking.params.id, asking.caller), asking),
      'POST /api/matches/:id/seats': async ({ caller, params, body }) => ({
        seat: await takeSeat(core, params.id, caller, body.seat),
      }),
      async 'POST /api/matches/:id/decline'(request) {
        await declineChallenge(core, request.params.id, request.caller)
        return core.matches.view(request.params.id, request.caller, request)
      },
    },
    events: {
      async create(socket, request) {
        const made = await host(request, await askingOf(socket))
        return { ...made, view: await watch(core, socket, made.id) }
      },
      async sit(socket, { match, seat }) {
        const { caller } = await askingOf(socket, match)
        const taken = await takeSeat(core, match, caller, seat)
        return { seat: taken, view: await watch(core, socket, match) }
      },
    },
    origin: friendlyOrigin(core),
  }
}
