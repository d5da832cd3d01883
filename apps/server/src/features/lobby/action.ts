// Where the action is, as parts of a query about a match `m`.
import { LIVE_MS, SLOW_CLOCKS } from '@wandplay/protocol'
import { Prisma } from '../../generated/prisma/client.ts'

/** Joins its `latest` entry. */
export const LATEST = Prisma.sql`LATERAL (
  SELECT round, at FROM "Entry" WHERE "matchId" = m.id ORDER BY position DESC LIMIT 1
) latest`

/** Played over days: on a slow clock, or on none and by a tournament's deadline. */
export const IS_SLOW = Prisma.sql`(m.clock::text = ANY (${[...SLOW_CLOCKS]}::text[])
  OR (m.clock = 'none' AND m.origin = 'tournament'))`

/** Whether two people sit in it, and not one with bots for company, or bots alone. */
export const BETWEEN_PEOPLE = Prisma.sql`((
  SELECT count(DISTINCT sitter.id) FROM "Seat" JOIN "Player" sitter ON sitter.id = "playerId"
  WHERE "matchId" = m.id AND sitter.kind <> 'builtin' AND NOT sitter.bot
) > 1)`

/** Whether it is being played. One move in a slow duel is not that: both must be at the board. */
export function isLive(now: number) {
  const since = new Date(now - LIVE_MS)
  return Prisma.sql`(latest.at > ${since} AND (NOT ${IS_SLOW} OR EXISTS (
    SELECT FROM "Entry" WHERE "matchId" = m.id AND round < latest.round AND at > ${since}
  )))`
}
