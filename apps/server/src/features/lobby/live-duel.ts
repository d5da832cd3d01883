import type { Needs } from '../../core/core.ts'
import { keysOf, nearest } from '../../core/players/name-keys.ts'
import { BETWEEN_PEOPLE, IS_SLOW, isLive, LATEST } from './action.ts'

/** A duel that has lain untouched for this long is not what its player is streaming. */
const GONE_COLD_MS = 30 * 60_000

/**
 * The listed duel that each named account is in now: the one before their eyes, or else the
 * liveliest. One that has lain idle since they finished another has been left behind.
 */
export async function liveDuelsOf(
  { db, time, audience }: Needs<'db' | 'time' | 'audience'>,
  names: string[],
) {
  const asked = names.map((name) => ({ name, look: keysOf(name).lowerLook }))
  const live = isLive(time.now())
  type Row = { id: string; look: string; name: string; duels: string[] }
  const accounts = await db.$queryRaw<Row[]>`
    SELECT p.id, "lowerLook" AS look, name, ARRAY(
      SELECT m.id FROM "Seat" own JOIN "Match" m ON m.id = own."matchId", ${LATEST}
      WHERE own."playerId" = p.id AND own."shownAt" IS NULL AND m.status = 'playing'
        AND m.listed AND latest.at > ${new Date(time.now() - GONE_COLD_MS)}
        AND (${live} OR NOT EXISTS (
          SELECT FROM "Seat" WHERE "playerId" = p.id AND "shownAt" > latest.at
        ))
      ORDER BY ${live} DESC, ${IS_SLOW}, CASE WHEN NOT ${live} THEN latest.at END DESC,
        ${BETWEEN_PEOPLE} DESC, m.clock = 'none', m."startedAt" DESC
    ) AS duels
    FROM "Account" JOIN "Player" p ON p.id = "playerId"
    WHERE "lowerLook" = ANY (${asked.map(({ look }) => look)}::text[])
    ORDER BY p."createdAt", p.id`
  const byLook = new Map<string, Row[]>()
  for (const each of accounts) byLook.set(each.look, [...(byLook.get(each.look) ?? []), each])
  const choosing = asked.map(async ({ name, look }) => {
    const { id = '', duels = [] } = nearest(name, byLook.get(look) ?? []) ?? {}
    const rivals = duels.length > 1 ? duels : []
    const seen = await Promise.all(rivals.map((duel) => audience.findsLooking(duel, id)))
    return duels[seen.indexOf(true)] ?? duels[0] ?? null
  })
  return Promise.all(choosing)
}
