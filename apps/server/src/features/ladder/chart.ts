import type { Profile } from '@wandplay/protocol'
import type { Db } from '../../platform/database/database.ts'
import { NEW_GLICKO } from './glicko.ts'

const CHART_POINTS = 200

interface Point {
  at: Date
  match: string | null
  before: number
  rating: number
  peak: number
}

/** A rating's story, told as if its void duels had won and cost nothing. */
export async function readChart(
  db: Db,
  { playerId, discipline }: { playerId: string; discipline: string },
  viewerId = '',
): Promise<Pick<Profile, 'chart' | 'peak'>> {
  // A void result's points are in every rating from that duel until the entry that takes them back.
  const latest = await db.$queryRaw<Point[]>`
    WITH own AS (
      SELECT id, at, "matchId", "opponentId", voids, before, after FROM "RatingChange"
      WHERE "playerId" = ${playerId} AND discipline = ${discipline}
    ), marked AS (
      SELECT *, "matchId" IN (SELECT "matchId" FROM own WHERE voids) AS voided FROM own
    ), told AS (
      SELECT *, sum(voided::int * (after - before)) OVER (ORDER BY id) AS unearned FROM marked
    )
    SELECT at, before, rating, peak, (
      SELECT id FROM "Match"
      WHERE id = "matchId" AND (listed OR ${viewerId}::text IN (${playerId}::text, "opponentId"))
    ) AS match
    FROM (
      SELECT id AS place, at, "matchId", "opponentId", before - unearned AS before,
        after - unearned AS rating, max(after - unearned) OVER () AS peak
      FROM told WHERE NOT voided ORDER BY id DESC LIMIT ${CHART_POINTS}
    ) point ORDER BY place DESC`
  return {
    peak: Math.round(Math.max(NEW_GLICKO.rating, latest[0]?.peak ?? 0)),
    chart: latest.toReversed().map(({ at, match, before, rating }) => ({
      at: at.toISOString(),
      before: Math.round(before),
      rating: Math.round(rating),
      match,
    })),
  }
}
