import type { SeasonStanding } from '@wandplay/protocol'
import type { Season } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'

type Row = Omit<SeasonStanding, 'position'> & { place: number; placed: boolean; total: number }

/**
 * A stretch of a season's table, and one player's line wherever it is. While the season runs, whoever
 * is banned or deleted is passed over. A frozen table is shown as it was stored.
 */
export async function readTable(
  db: Tx,
  { id, minimumDuels, closedAt }: Season,
  { skip, take }: { skip: number; take: number },
  playerId = '',
) {
  const rows = await db.$queryRaw<Row[]>`
    SELECT * FROM (
      SELECT p.id, name, kind::text, bot, p.look, ornaments,
        rating, wins, defeats, draws, trophy, placed,
        (count(*) OVER ())::int AS total,
        (row_number() OVER (
          ORDER BY placed DESC, rating DESC, wins DESC, "playedAt", p.id COLLATE "C"
        ))::int AS place
      FROM "Standing" JOIN "Player" p ON p.id = "playerId" LEFT JOIN "Account" USING ("playerId"),
        LATERAL (SELECT wins + defeats + draws >= ${minimumDuels} AS placed) need
      WHERE "seasonId" = ${id} AND (${closedAt !== null} OR NOT banned)
    ) listed
    WHERE place = 1 OR id = ${playerId} OR (place > ${skip} AND place <= ${skip + take})
    ORDER BY place`
  const shown = ({ place, placed, total: _, ...row }: Row): SeasonStanding => ({
    ...row,
    rating: Math.round(row.rating),
    position: placed ? place : null,
  })
  return {
    standings: rows.filter(({ place }) => place > skip && place <= skip + take).map(shown),
    own: rows.filter((row) => row.id === playerId).map(shown)[0] ?? null,
    total: rows[0]?.total ?? 0,
  }
}
