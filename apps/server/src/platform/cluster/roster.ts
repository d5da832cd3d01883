import { createHash } from 'node:crypto'
import { Prisma } from '../../generated/prisma/client.ts'
import type { Sql } from '../database/sql.ts'

export const BEAT_MS = 1000
/** A node that has not signed in for this long is taken for dead. */
export const SILENCE_MS = 3500

interface Peer {
  id: string
  /** By the database's clock, so that the nodes' own need not agree. */
  silentMs: number
}

/** Signs this node in, and gives the others that have done so lately. */
export async function signIn(sql: Sql, id: string): Promise<Peer[]> {
  const peers = await sql<Peer>(Prisma.sql`
    WITH own AS (
      INSERT INTO "Node" (id, "seenAt") VALUES (${id}, now())
      ON CONFLICT (id) DO UPDATE SET "seenAt" = now()
    )
    SELECT id, (extract(epoch FROM now() - "seenAt") * 1000)::float8 AS "silentMs"
    FROM "Node" WHERE id <> ${id}`)
  const dead = peers.filter(({ silentMs }) => silentMs > SILENCE_MS).map((peer) => peer.id)
  if (dead.length > 0) await signOut(sql, dead)
  return peers.filter((peer) => !dead.includes(peer.id))
}

export const signOut = (sql: Sql, ids: string[]) =>
  sql(Prisma.sql`
    WITH gone AS (DELETE FROM "Node" WHERE id = ANY (${ids}::text[]))
    DELETE FROM "Holding" WHERE (subject, node) IN (
      SELECT subject, node FROM "Holding"
      WHERE node = ANY (${ids}::text[]) OR node NOT IN (SELECT id FROM "Node")
      FOR UPDATE SKIP LOCKED
    )`)

/** Channels belong to the whole database, and their names have at most 63 bytes. */
export const channelPrefixOf = (schema: string) =>
  schema === 'public' ? 'socket.io' : createHash('sha256').update(schema).digest('base64url')

/** The last statement of every running node's listening connection. */
export const listenIn = (schema: string) => `LISTEN "${channelPrefixOf(schema)}#/"`
