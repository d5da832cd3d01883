import type { Chores } from '../chores.ts'
import { badToken } from '../players/identity.ts'
import type { Services } from '../services.ts'
import type { ClientSocket } from './socket-server.ts'

// Ending a session hangs up on its room. That misses a socket still in its handshake, and every
// socket of a node that did not get the message, so each node also asks the database.

export const TOKEN_CHECK_MS = 1000
/** Less often, since there are far more of these, and their moves take no query. */
export const SIGN_IN_CHECK_MS = 60_000
const SOCKETS_A_QUERY = 500

async function hasEnded({ callerOf }: Services, { data: { player } }: ClientSocket) {
  return player !== null && (await callerOf(player.session)) === null
}

/** Comes before each event sent with an API token. */
export async function assertUnrevoked(services: Services, socket: ClientSocket) {
  if (!(await hasEnded(services, socket))) return
  // Lets the refusal out first.
  setImmediate(() => socket.disconnect())
  throw badToken()
}

/** Hangs up on the sockets whose session has ended, which could otherwise go on listening. */
export function enforceRevocations(services: Services, chores: Chores) {
  const { io, log } = services

  async function check(socket: ClientSocket) {
    if (await hasEnded(services, socket)) socket.disconnect()
  }

  async function checkAll(byApiToken: boolean) {
    const sockets = [...io.sockets.sockets.values()].filter(
      ({ data }) => data.player?.byApiToken === byApiToken,
    )
    while (sockets.length > 0) await Promise.all(sockets.splice(0, SOCKETS_A_QUERY).map(check))
  }

  io.on('connection', (socket) => {
    if (!socket.data.player?.byApiToken) return
    check(socket).catch((err) => log.warn({ err }, 'a token could not be checked'))
  })
  chores.every(TOKEN_CHECK_MS, 'check API tokens', () => checkAll(true))
  chores.every(SIGN_IN_CHECK_MS, 'check sign-ins', () => checkAll(false))
}
