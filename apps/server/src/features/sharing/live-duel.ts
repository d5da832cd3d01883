import type { Needs } from '../../core/core.ts'
import { nameKeyOf } from '../../core/players/names.ts'

/** A duel that has lain untouched for this long is not what its player is streaming. */
const GONE_COLD_MS = 30 * 60_000

/** The listed duel that each named account is in now. Of several, one on a short clock, and then the newest. */
export async function liveDuelsOf({ db, time }: Needs<'db' | 'time'>, names: string[]) {
  const keys = names.map(nameKeyOf)
  const duels = await db.$queryRaw<{ nameKey: string; id: string }[]>`
    SELECT DISTINCT ON ("nameKey") "nameKey", m.id
    FROM "Account" JOIN "Seat" USING ("playerId") JOIN "Match" m ON m.id = "matchId", LATERAL (
      SELECT at FROM "Entry" WHERE "matchId" = m.id ORDER BY position DESC LIMIT 1
    ) latest
    WHERE "nameKey" = ANY (${keys}::text[]) AND "shownAt" IS NULL AND m.status = 'playing'
      AND m.listed AND latest.at > ${new Date(time.now() - GONE_COLD_MS)}
    ORDER BY "nameKey", m.clock IN ('quick', 'standard') DESC, m."startedAt" DESC`
  const byKey = new Map(duels.map(({ nameKey, id }) => [nameKey, id]))
  return keys.map((key) => byKey.get(key) ?? null)
}
