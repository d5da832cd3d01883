import type { Services } from '../services.ts'

/** A duel that has lain untouched for this long is not what its player is streaming. */
const GONE_COLD_MS = 30 * 60_000

/** The listed duel that a player is in now. Of several, one on a short clock, and then the newest. */
export async function liveDuelOf({ db, time }: Services, playerId: string) {
  const [duel] = await db.$queryRaw<{ id: string }[]>`
    SELECT m.id FROM "Seat" JOIN "Match" m ON m.id = "matchId", LATERAL (
      SELECT at FROM "Entry" WHERE "matchId" = m.id ORDER BY position DESC LIMIT 1
    ) latest
    WHERE "playerId" = ${playerId} AND "shownAt" IS NULL AND m.status = 'playing' AND m.listed
      AND latest.at > ${new Date(time.now() - GONE_COLD_MS)}
    ORDER BY m.clock IN ('quick', 'standard') DESC, m."startedAt" DESC
    LIMIT 1`
  return duel?.id ?? null
}
