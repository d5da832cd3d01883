import type { Blocks, Player } from '@wandplay/protocol'
import { Prisma } from '../../generated/prisma/client.ts'
import { inBatches } from '../../platform/database/batches.ts'
import type { Tx } from '../../platform/database/database.ts'
import type { Sql } from '../../platform/database/sql.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { PUBLIC_PLAYER } from './sessions.ts'

export const blocked = (message: string) => new Refusal('player.blocked', message)

export type HasBlocked = (blocker: Player, other: Player) => Promise<boolean>

/** For seating, which every challenge goes through. Only accounts block, so a guest costs nothing. */
export function blockFinder(sql: Sql): HasBlocked {
  const find = inBatches(async (pairs: [blocker: string, other: string][]) => {
    const rows = await sql<{ place: number }>(Prisma.sql`
      SELECT place::int FROM unnest(
        ${pairs.map(([blocker]) => blocker)}::text[],
        ${pairs.map(([, other]) => other)}::text[]
      ) WITH ORDINALITY AS asked ("blockerId", "blockedId", place)
      JOIN "Block" USING ("blockerId", "blockedId")`)
    const found = new Set(rows.map(({ place }) => place - 1))
    return pairs.map((_, index) => found.has(index))
  })
  return async (blocker, other) => blocker.kind !== 'guest' && find([blocker.id, other.id])
}

/** Tells of any two of these players whether either has blocked the other. */
export async function blocksAmong(db: Tx, players: string[]) {
  const among = { in: players }
  const blocks =
    players.length > 1
      ? await db.block.findMany({ where: { blockerId: among, blockedId: among } })
      : []
  const pairs = new Set(blocks.map(({ blockerId, blockedId }) => `${blockerId} ${blockedId}`))
  return {
    any: pairs.size > 0,
    between: (one: string, other: string) =>
      pairs.has(`${one} ${other}`) || pairs.has(`${other} ${one}`),
  }
}

export async function blockersOf(db: Tx, blockedId: string) {
  const blocks = await db.block.findMany({ where: { blockedId }, select: { blockerId: true } })
  return blocks.map(({ blockerId }) => blockerId)
}

/** Whom this player has blocked, and who has blocked them. */
export async function apartFrom(db: Tx, player: { id: string } | null) {
  if (!player) return []
  const { id } = player
  const blocks = await db.block.findMany({ where: { OR: [{ blockerId: id }, { blockedId: id }] } })
  return blocks.map(({ blockerId, blockedId }) => (blockerId === id ? blockedId : blockerId))
}

export async function readBlocks(db: Tx, blockerId: string): Promise<Blocks> {
  const blocks = await db.block.findMany({
    where: { blockerId },
    select: { blocked: { select: PUBLIC_PLAYER } },
    orderBy: { at: 'desc' },
  })
  return { players: blocks.map((block) => block.blocked) }
}
