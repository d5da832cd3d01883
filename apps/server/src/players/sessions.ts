import { hash } from 'node:crypto'
import type { Player } from '@wandplay/protocol'
import { inBatches } from '../database/batches.ts'
import type { Tx } from '../database/database.ts'
import type { Sql } from '../database/sql.ts'
import { Prisma } from '../generated/prisma/client.ts'
import { newSecret } from '../ids.ts'
import type { Services } from '../services.ts'

/** The columns of a player that anyone may see. */
export const PUBLIC_PLAYER = { id: true, name: true, kind: true } as const

export const hashOf = (token: string) => hash('sha256', token, 'base64url')

export async function openSession(db: Tx, playerId: string): Promise<string> {
  const token = newSecret(32)
  await db.session.create({ data: { tokenHash: hashOf(token), playerId } })
  return token
}

/** A player, and the session that they came by. */
export interface Caller extends Player {
  session: string
}

export type FindCaller = (token: string) => Promise<Caller | null>

/** Asks the database every time, so that an ended session is refused at once on every node. */
export const callerFinder = (sql: Sql): FindCaller =>
  inBatches(async (tokens: string[]) => {
    const hashes = tokens.map(hashOf)
    const callers = await sql<Caller>(Prisma.sql`
      SELECT id, name, kind, "tokenHash" AS session
      FROM "Session" JOIN "Player" ON id = "playerId"
      WHERE "tokenHash" = ANY (${hashes}::text[])`)
    const bySession = new Map(callers.map((caller) => [caller.session, caller]))
    return hashes.map((session) => bySession.get(session) ?? null)
  })

/** A caller as others may see them. */
export const publicPlayer = ({ id, name, kind }: Player): Player => ({ id, name, kind })

export const playerRoom = (id: string) => `player:${id}`
export const sessionRoom = (session: string) => `session:${session}`

/** Ends sessions, and hangs up on the sockets that they opened. */
export async function endSessions({ db, cluster }: Services, where: Prisma.SessionWhereInput) {
  const sessions = await db.session.findMany({ where, select: { tokenHash: true } })
  await db.session.deleteMany({ where })
  for (const { tokenHash } of sessions)
    cluster.everywhere.in(sessionRoom(tokenHash)).disconnectSockets()
}
