import type { Player } from '@wandplay/protocol'
import { Prisma } from '../../generated/prisma/client.ts'
import { inBatches } from '../../platform/database/batches.ts'
import type { Tx } from '../../platform/database/database.ts'
import type { JobKind, Outbox } from '../../platform/database/outbox.ts'
import type { Sql } from '../../platform/database/sql.ts'
import type { Caller } from '../../platform/http/caller.ts'
import type { Platform } from '../../platform/platform.ts'
import { hashOf, newSecret } from '../../platform/runtime/ids.ts'
import { sessionRoom } from '../../platform/sockets/socket-server.ts'

/** The columns of a player that anyone may see. */
export const PUBLIC_PLAYER = {
  id: true,
  name: true,
  kind: true,
  bot: true,
  look: true,
  ornaments: true,
} as const

export async function openSession(db: Tx, playerId: string): Promise<string> {
  const token = newSecret(32)
  await db.session.create({ data: { tokenHash: hashOf(token), playerId } })
  return token
}

export type FindCaller = (session: string) => Promise<Caller | null>

/** Asks the database every time, so that an ended session is refused at once on every node. */
export const callerFinder = (sql: Sql): FindCaller =>
  inBatches(async (hashes: string[]) => {
    const callers = await sql<Caller>(Prisma.sql`
      SELECT id, name, kind, bot, look, ornaments,
        "tokenHash" AS session, "tokenId" IS NOT NULL AS "byApiToken"
      FROM "Session" JOIN "Player" ON id = "playerId"
      WHERE "tokenHash" = ANY (${hashes}::text[])`)
    const bySession = new Map(callers.map((caller) => [caller.session, caller]))
    return hashes.map((session) => bySession.get(session) ?? null)
  })

/** A caller as others may see them. */
export const publicPlayer = ({ id, name, kind, bot, look, ornaments }: Player): Player => ({
  id,
  name,
  kind,
  bot,
  look,
  ornaments,
})

const HANG_UP: JobKind<{ sessions: string[] }> = 'hang up'

export function sessionJobs({ outbox, cluster }: Pick<Platform, 'outbox' | 'cluster'>) {
  outbox.handle(HANG_UP, ({ sessions }) => {
    for (const room of sessions.map(sessionRoom)) cluster.everywhere.in(room).disconnectSockets()
  })
}

/** Ends sessions with the change that calls for it, and then hangs up on their sockets. */
export async function endSessionsIn(tx: Tx, outbox: Outbox, where: Prisma.SessionWhereInput) {
  // Until none is left, since one of them may be making an API token as it goes.
  for (;;) {
    const found = await tx.session.findMany({ where, select: { tokenHash: true } })
    const sessions = found.map(({ tokenHash }) => tokenHash)
    if (sessions.length === 0) return
    await tx.session.deleteMany({ where: { tokenHash: { in: sessions } } })
    await outbox.add(tx, HANG_UP, { sessions })
  }
}

export const endSessions = (outbox: Outbox, where: Prisma.SessionWhereInput) =>
  outbox.transaction((tx) => endSessionsIn(tx, outbox, where))
