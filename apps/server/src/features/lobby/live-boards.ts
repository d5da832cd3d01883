import { LIVE_MS } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { isLive, LATEST } from './action.ts'

/**
 * The live duels of each of these tournaments, listed or not, and those that have only just ended.
 * One that does not exist has no list.
 */
export async function liveBoardsOf({ db, time }: Needs<'db' | 'time'>, ids: string[]) {
  const now = time.now()
  const rows = await db.$queryRaw<{ id: string; matches: string[] }[]>`
    SELECT t.id, ARRAY(
      SELECT m.id FROM "TournamentDuel" duel JOIN "Match" m ON m.id = duel."matchId", ${LATEST}
      WHERE duel."tournamentId" = t.id AND ${isLive(now)}
        AND (m.status = 'playing' OR m."endedAt" > ${new Date(now - LIVE_MS)})
      ORDER BY m.id
    ) AS matches
    FROM "Tournament" t WHERE t.id = ANY (${ids}::text[])`
  const found = new Map(rows.map(({ id, matches }) => [id, matches]))
  return ids.map((id) => found.get(id))
}
