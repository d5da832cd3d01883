import type { Needs } from '../../core/core.ts'
import { PUBLIC_PLAYER } from '../../core/players/sessions.ts'
import type { ClientSocket } from '../../platform/sockets/socket-server.ts'

const RENEW_MS = 10_000
export const ONLINE_MS = 25_000
const LIST_SIZE = 100

/** Notes in the database which bots are connected here, so that any node can list them all. */
export function trackBots({
  db,
  io,
  log,
  time,
  chores,
}: Needs<'db' | 'io' | 'log' | 'time' | 'chores'>) {
  async function renew(sockets: ClientSocket[]) {
    // A bot's owner, looking around in a browser, comes by the cookie and answers no challenge.
    const sessions = sockets.flatMap(({ data: { player }, handshake: { auth, headers } }) =>
      player?.bot && (auth.token || headers.authorization) ? player.session : [],
    )
    if (sessions.length === 0) return
    // It waits for no row, and so cannot deadlock with another node, or with a revocation.
    await db.$executeRaw`
      UPDATE "Session" SET "seenAt" = ${new Date(time.now())} WHERE "tokenHash" IN (
        SELECT "tokenHash" FROM "Session" WHERE "tokenHash" = ANY (${sessions}::text[])
        FOR NO KEY UPDATE SKIP LOCKED)`
  }

  io.on('connection', (socket) => {
    renew([socket]).catch((err) => log.warn({ err }, 'a bot could not be listed'))
  })
  chores.every(RENEW_MS, 'list the bots', () => renew([...io.sockets.sockets.values()]))
}

/** The oldest accounts first, so that a flood of new ones cannot push them off the list. */
export const onlineBots = ({ db, time }: Needs<'db' | 'time'>) =>
  db.player.findMany({
    where: { sessions: { some: { seenAt: { gt: new Date(time.now() - ONLINE_MS) } } } },
    select: PUBLIC_PLAYER,
    orderBy: { createdAt: 'asc' },
    take: LIST_SIZE,
  })
