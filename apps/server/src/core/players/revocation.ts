import type { Platform } from '../../platform/platform.ts'
import type { ClientSocket } from '../../platform/sockets/socket-server.ts'
import { badToken } from './identity.ts'
import type { FindCaller } from './sessions.ts'

// Ending a session hangs up on its room. That misses a socket still in its handshake, and every
// socket of a node that did not get the message, so each node also asks the database.

export const TOKEN_CHECK_MS = 1000
/** Less often, since there are far more of these, and their moves take no query. */
export const SIGN_IN_CHECK_MS = 60_000
const SOCKETS_A_QUERY = 500

async function hasEnded(callerOf: FindCaller, { data: { player } }: ClientSocket) {
  return player !== null && (await callerOf(player.session)) === null
}

export async function assertUnrevoked(callerOf: FindCaller, socket: ClientSocket) {
  if (!(await hasEnded(callerOf, socket))) return
  // Lets the refusal out first.
  setImmediate(() => socket.disconnect())
  throw badToken()
}

/** Hangs up on the sockets whose session has ended, which could otherwise go on listening. */
export function enforceRevocations(
  { io, log, chores }: Pick<Platform, 'io' | 'log' | 'chores'>,
  callerOf: FindCaller,
) {
  async function check(socket: ClientSocket) {
    if (await hasEnded(callerOf, socket)) socket.disconnect()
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
