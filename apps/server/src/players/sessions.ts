import { createHash } from 'node:crypto'
import type { Player } from '@wandplay/protocol'
import type { Tx } from '../database/database.ts'
import { newSecret } from '../ids.ts'

/** The columns of a player that anyone may see. */
export const PUBLIC_PLAYER = { id: true, name: true, kind: true } as const

const hashOf = (token: string) => createHash('sha256').update(token).digest('base64url')

export async function openSession(db: Tx, playerId: string): Promise<string> {
  const token = newSecret(32)
  await db.session.create({ data: { tokenHash: hashOf(token), playerId } })
  return token
}

export async function playerOf(db: Tx, token: string): Promise<Player | null> {
  const session = await db.session.findUnique({
    where: { tokenHash: hashOf(token) },
    select: { player: { select: PUBLIC_PLAYER } },
  })
  return session?.player ?? null
}
