import type { Needs } from '../../core/core.ts'
import { wear } from '../../core/players/ornaments.ts'
import { GONE } from '../../core/players/players.ts'
import type { Season } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import { readTable } from './table.ts'

/** What each trophy's winner wears. */
const LAURELS = ['gold', 'silver', 'bronze']

/** Each player of a table, with their trophy. */
export type Honours = Map<string, number | null>

export async function honoursOf(db: Tx, seasonId: string): Promise<Honours> {
  const rows = await db.$queryRaw<{ playerId: string; trophy: number | null }[]>`
    SELECT "playerId", trophy FROM "Standing" WHERE "seasonId" = ${seasonId}`
  return new Map(rows.map(({ playerId, trophy }) => [playerId, trophy]))
}

/**
 * Makes a freshly counted table the final one, and gives its trophies. Whoever is banned or deleted
 * leaves it, but deleting an account costs no place that it had `before` a recount.
 */
export async function freeze(tx: Tx, season: Season, before: Honours = new Map()) {
  const seasonId = season.id
  const gone = await tx.player.findMany({
    where: { ...GONE, standings: { some: { seasonId } } },
    select: { id: true, kind: true },
  })
  const leaving = gone.filter(({ id, kind }) => kind !== 'deleted' || !before.has(id))
  await tx.standing.deleteMany({
    where: { seasonId, playerId: { in: leaving.map(({ id }) => id) } },
  })

  const { standings } = await readTable(tx, season, { skip: 0, take: LAURELS.length })
  for (const { id: playerId, position: trophy } of standings) {
    await tx.standing.updateMany({ where: { seasonId, playerId }, data: { trophy } })
  }
  const after = await honoursOf(tx, seasonId)
  for (const [playerId, trophy] of [...before, ...after]) {
    if (trophy) await wearBestTrophy(tx, playerId)
  }
  return after
}

async function wearBestTrophy(tx: Tx, playerId: string) {
  const { _min } = await tx.standing.aggregate({ where: { playerId }, _min: { trophy: true } })
  await wear(tx, playerId, LAURELS, LAURELS[(_min.trophy ?? 0) - 1] ?? null)
}

export async function tellHonours(
  tx: Tx,
  { notices }: Needs<'notices'>,
  { id: season, name: venue }: Season,
  kind: 'archived' | 'recounted',
  honours: Honours,
) {
  for (const trophy of new Set(honours.values())) {
    const players = [...honours].flatMap(([id, own]) => (own === trophy ? id : []))
    await notices.send(tx, players, { kind, season, venue, trophy: trophy ?? undefined })
  }
}
