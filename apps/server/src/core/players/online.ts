import type { Prisma } from '../../generated/prisma/client.ts'
import { Headcount } from '../../platform/cluster/headcount.ts'
import type { Tx } from '../../platform/database/database.ts'
import type { Platform } from '../../platform/platform.ts'

/** Other nodes hear of arrivals together, this often. */
export const ONLINE_MS = 500

/** Every node holds this. No match has such an id. */
const SITE = 'the site'

/** The players whose presence others may be told of. A bot is there to be challenged, so cannot hide. */
export const SHOWS_PRESENCE = {
  OR: [{ hidesPresence: false }, { bot: true }],
} satisfies Prisma.PlayerWhereInput

/** The accounts that have a socket open, on any node. */
export class Online {
  private readonly sockets: Headcount
  /** Only these count for a bot. Its owner, in a browser, comes by the cookie and answers no challenge. */
  private readonly byToken: Headcount

  constructor({ io, holdings, chores }: Pick<Platform, 'io' | 'holdings' | 'chores'>) {
    holdings.keep(() => [SITE])
    this.sockets = new Headcount(holdings, 'online')
    this.byToken = new Headcount(holdings, 'online by token')
    chores.every(ONLINE_MS, 'say who is online', () => [this.sockets.flush(), this.byToken.flush()])
    io.on('connection', (socket) => {
      const { player } = socket.data
      const { auth, headers } = socket.handshake
      if (player?.kind !== 'account') return
      const count = (change: number) => {
        this.sockets.count(SITE, player.id, change)
        if (auth.token || headers.authorization) this.byToken.count(SITE, player.id, change)
      }
      count(+1)
      socket.once('disconnect', () => count(-1))
    })
  }

  /** Those of these players whom others may know to be online. */
  async among(db: Tx, players: readonly string[]) {
    const where = this.showing(players)
    const shown = players.length ? await db.player.findMany({ where, select: { id: true } }) : []
    return new Set(shown.map(({ id }) => id))
  }

  /** A condition on players: that they are online, and let others know it. */
  get shown() {
    return this.showing(this.sockets.keys(SITE))
  }

  private showing(players: readonly string[]): Prisma.PlayerWhereInput {
    const on = (counts: Headcount) => ({ in: players.filter((id) => counts.of(SITE, id) > 0) })
    const connected = [{ bot: false, id: on(this.sockets) }, { id: on(this.byToken) }]
    return { AND: [{ OR: connected }, SHOWS_PRESENCE] }
  }
}
