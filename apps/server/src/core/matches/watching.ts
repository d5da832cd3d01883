import { linkBase } from '../../platform/http/origin.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import type { ClientSocket } from '../../platform/sockets/socket-server.ts'
import { type Audience, MATCHES_A_SOCKET } from './audience.ts'
import type { MatchesAnd } from './live-matches.ts'

export type WatchParts = MatchesAnd<'settings'> & { audience: Audience }

const mayWatch = ({ settings, audience }: WatchParts, socket: ClientSocket, match: string) =>
  !settings.WANDPLAY_RATE_LIMITS || audience.hasRoomFor(socket, match)

/** With no match named, it asks for room for a new one. */
export function assertRoomToWatch(parts: WatchParts, socket: ClientSocket, match = '') {
  if (mayWatch(parts, socket, match)) return
  const message = `A socket can watch ${MATCHES_A_SOCKET} matches. Unwatch one first.`
  throw new Refusal('limit.watching', message)
}

/** Sends a socket a match's events from now on, and gives the view that they build on. */
export function watch(parts: WatchParts, socket: ClientSocket, match: string, hidden?: boolean) {
  const { matches, audience, settings } = parts
  return matches.use(match, async (live) => {
    // A turn of its own, so that the view has the clock which this arrival may start.
    const arriving = live.inTurn(() =>
      audience.presence.set(socket, match, !hidden && mayWatch(parts, socket, match)),
    )
    // Joining and viewing happen in one turn, so no event falls between them.
    const viewing = live.readWhole(socket.data.asker, () => {
      assertRoomToWatch(parts, socket, match)
      audience.admit(socket, live)
      const base = linkBase(socket.handshake.headers, settings)
      return audience.viewFor(live, socket.data.player, base)
    })
    try {
      return (await Promise.all([viewing, arriving]))[0]
    } finally {
      if (!audience.follows(socket, match)) audience.presence.set(socket, match, false)
    }
  })
}
