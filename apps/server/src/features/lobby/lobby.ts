import { type MatchSummary, SLOW_CLOCKS } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { DETAIL_COLUMNS } from '../../core/matches/details.ts'
import { Prisma } from '../../generated/prisma/client.ts'

const LOBBY_SIZE = 30
/** A duel with no clock can lie untouched for days, and is then nothing to watch. Nor is a slow one. */
export const STILL_WARM_MS = 5 * 60_000

export type LobbyNeeds = Needs<'db' | 'store' | 'audience' | 'pacer' | 'time'>

/** The best unfinished matches that meet a condition on the match `m` and its `latest` entry. */
export async function summaries(
  services: LobbyNeeds,
  where: Prisma.Sql,
  limit = LOBBY_SIZE,
): Promise<MatchSummary[]> {
  const found = await services.db.$queryRaw<{ id: string; round: number }[]>`
    SELECT m.id, latest.round
    FROM "Match" m, LATERAL (
      SELECT round, at FROM "Entry" WHERE "matchId" = m.id ORDER BY position DESC LIMIT 1
    ) latest
    WHERE ${where}
    ORDER BY m.appeal DESC, m."createdAt" DESC
    LIMIT ${limit}`
  const slices = await services.pacer.slices(
    ['lists', found[0]?.id ?? ''],
    found,
    LOBBY_SIZE,
    (slice) => describe(services, slice),
  )
  return slices.flat()
}

async function describe(
  { db, store, audience }: LobbyNeeds,
  found: readonly { id: string; round: number }[],
) {
  const rounds = new Map(found.map(({ id, round }) => [id, round]))
  const rows = await db.match.findMany({
    where: { id: { in: [...rounds.keys()] } },
    select: { ...DETAIL_COLUMNS, id: true, discipline: true, status: true },
    orderBy: [{ appeal: 'desc' }, { createdAt: 'desc' }],
  })
  return (await store.describe(rows)).map((row) => ({
    id: row.id,
    origin: row.origin,
    discipline: row.discipline,
    status: row.status,
    clock: row.clock,
    rated: row.details.stakes.rated,
    tournament: row.details.tournament,
    seats: row.details.seats,
    round: rounds.get(row.id) ?? 1,
    watchers: audience.watchers(row.id),
  }))
}

/** The ids of a player's matches, less most of those that are finished. */
export const seatsOf = (player: string | undefined) =>
  Prisma.sql`SELECT "matchId" FROM "Seat" WHERE "playerId" = ${player} AND "shownAt" IS NULL`

/** The listed duels that are worth watching. */
export function shownDuels(services: LobbyNeeds) {
  const since = new Date(services.time.now() - STILL_WARM_MS)
  const onShow = Prisma.sql`m.status = 'playing' AND m.listed AND latest.at > ${since}
    AND m.clock::text <> ALL (${[...SLOW_CLOCKS]}::text[])`
  return summaries(services, onShow)
}

export async function ownDuels(services: LobbyNeeds, player: { id: string } | null) {
  if (!player) return { yours: [], invitations: [] }
  const own = Prisma.sql`m.status IN ('open', 'playing') AND m.id IN (${seatsOf(player.id)})`
  const addressed = Prisma.sql`m.status = 'open' AND m."invitedId" = ${player.id}`
  return {
    yours: await summaries(services, own),
    invitations: await summaries(services, addressed),
  }
}
