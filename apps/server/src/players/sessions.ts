import { createHash } from 'node:crypto'
import type { Player } from '@wandplay/protocol'
import type { Tx } from '../database/database.ts'
import type { Prisma } from '../generated/prisma/client.ts'
import { newSecret } from '../ids.ts'
import type { Services } from '../services.ts'

/** The columns of a player that anyone may see. */
export const PUBLIC_PLAYER = { id: true, name: true, kind: true } as const

export const hashOf = (token: string) => createHash('sha256').update(token).digest('base64url')

export async function openSession(db: Tx, playerId: string): Promise<string> {
  const token = newSecret(32)
  await db.session.create({ data: { tokenHash: hashOf(token), playerId } })
  return token
}

/** A player, and the session that they came by. */
export interface Caller extends Player {
  session: string
}

export async function callerOf(db: Tx, token: string): Promise<Caller | null> {
  const session = hashOf(token)
  const player = await db.player.findFirst({
    where: { sessions: { some: { tokenHash: session } } },
    select: PUBLIC_PLAYER,
  })
  return player && { ...player, session }
}

export const playerRoom = (id: string) => `player:${id}`
export const sessionRoom = (session: string) => `session:${session}`

/** Ends sessions, and hangs up on the sockets that they opened. */
export async function endSessions({ db, cluster }: Services, where: Prisma.SessionWhereInput) {
  const sessions = await db.session.findMany({ where, select: { tokenHash: true } })
  await db.session.deleteMany({ where })
  for (const { tokenHash } of sessions)
    cluster.everywhere.in(sessionRoom(tokenHash)).disconnectSockets()
}
