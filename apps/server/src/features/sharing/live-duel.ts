import type { Needs } from '../../core/core.ts'
import { keysOf, nearest } from '../../core/players/name-keys.ts'

/** A duel that has lain untouched for this long is not what its player is streaming. */
const GONE_COLD_MS = 30 * 60_000

/** The listed duel that each named account is in now. Of several, one on a short clock, and then the newest. */
export async function liveDuelsOf({ db, time }: Needs<'db' | 'time'>, names: string[]) {
  const asked = names.map((name) => ({ name, look: keysOf(name).lowerLook }))
  const accounts = await db.$queryRaw<{ look: string; name: string; duel: string | null }[]>`
    SELECT "lowerLook" AS look, name, (
      SELECT m.id FROM "Seat" JOIN "Match" m ON m.id = "matchId", LATERAL (
        SELECT at FROM "Entry" WHERE "matchId" = m.id ORDER BY position DESC LIMIT 1
      ) latest
      WHERE "Seat"."playerId" = p.id AND "shownAt" IS NULL AND m.status = 'playing'
        AND m.listed AND latest.at > ${new Date(time.now() - GONE_COLD_MS)}
      ORDER BY m.clock IN ('quick', 'standard') DESC, m."startedAt" DESC LIMIT 1
    ) AS duel
    FROM "Account" JOIN "Player" p ON p.id = "playerId"
    WHERE "lowerLook" = ANY (${asked.map(({ look }) => look)}::text[])
    ORDER BY p."createdAt", p.id`
  const byLook = new Map<string, typeof accounts>()
  for (const each of accounts) byLook.set(each.look, [...(byLook.get(each.look) ?? []), each])
  return asked.map(({ name, look }) => nearest(name, byLook.get(look) ?? [])?.duel ?? null)
}
