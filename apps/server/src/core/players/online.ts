import type { Prisma } from '../../generated/prisma/client.ts'
import { Headcount } from '../../platform/cluster/headcount.ts'
import type { Tx } from '../../platform/database/database.ts'
import type { Platform } from '../../platform/platform.ts'
import type { ClientSocket } from '../../platform/sockets/socket-server.ts'

/** Other nodes hear of arrivals together, this often. */
const ONLINE_MS = 500

/** The players whose presence others may be told of. A bot is there to be challenged, so cannot hide. */
export const SHOWS_PRESENCE = {
  OR: [{ hidesPresence: false }, { bot: true }],
} satisfies Prisma.PlayerWhereInput

function accountOn({ data: { player }, handshake: { auth, headers } }: ClientSocket) {
  // A bot's owner, looking around in a browser, comes by the cookie and answers no challenge.
  const onlyLooking = player?.bot && !auth.token && !headers.authorization
  return player?.kind === 'account' && !onlyLooking ? player.id : null
}

/** The accounts that have a socket open, on any node. */
export class Online {
  private readonly sockets: Headcount

  constructor({ io, cluster, chores }: Pick<Platform, 'io' | 'cluster' | 'chores'>) {
    this.sockets = new Headcount(cluster, 'online')
    chores.every(ONLINE_MS, 'say who is online', () => this.sockets.flush())
    io.on('connection', (socket) => {
      const id = accountOn(socket)
      if (!id) return
      this.sockets.count(id, +1)
      socket.once('disconnect', () => this.sockets.count(id, -1))
    })
  }

  /** Those of these players whom others may know to be online. */
  async among(db: Tx, players: readonly string[]) {
    const connected = players.filter((id) => this.sockets.of(id) > 0)
    const where = { id: { in: connected }, ...SHOWS_PRESENCE }
    const shown = connected.length ? await db.player.findMany({ where, select: { id: true } }) : []
    return new Set(shown.map(({ id }) => id))
  }

  /** A condition on players: that they are online, and let others know it. */
  get shown() {
    return { id: { in: this.sockets.keys() }, ...SHOWS_PRESENCE } satisfies Prisma.PlayerWhereInput
  }
}
