import type { MatchSummary } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { Prisma } from '../../generated/prisma/client.ts'
import { LATEST } from './action.ts'

export const LOBBY_SIZE = 30

export type LobbyNeeds = Needs<'db' | 'store' | 'audience' | 'pacer' | 'time'>

/** The best unfinished matches that meet a condition on the match `m` and its `latest` entry. */
export async function summaries(
  services: LobbyNeeds,
  where: Prisma.Sql,
  limit = LOBBY_SIZE,
): Promise<MatchSummary[]> {
  const found = await services.db.$queryRaw<{ id: string; round: number }[]>`
    SELECT m.id, latest.round
    FROM "Match" m, ${LATEST}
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

/** In the order given. */
export async function describe(
  { store, audience }: LobbyNeeds,
  found: readonly { id: string; round: number }[],
) {
  const rounds = new Map(found.map(({ id, round }) => [id, round]))
  const ids = [...rounds.keys()]
  const watchersOf = await audience.watchersAmong(ids)
  return (await store.describe(ids)).map(({ row, details }) => ({
    id: row.id,
    origin: row.origin,
    discipline: row.discipline,
    status: row.status,
    clock: row.clock,
    rated: details.stakes.rated,
    tournament: details.tournament,
    seats: details.seats,
    round: rounds.get(row.id) ?? 1,
    watchers: watchersOf(row.id),
  }))
}

/** The ids of a player's matches, less most of those that are finished. */
export const seatsOf = (player: string | undefined) =>
  Prisma.sql`SELECT "matchId" FROM "Seat" WHERE "playerId" = ${player} AND "shownAt" IS NULL`

export async function ownDuels(services: LobbyNeeds, player: { id: string } | null) {
  if (!player) return { yours: [], invitations: [] }
  const own = Prisma.sql`m.status IN ('open', 'playing') AND m.id IN (${seatsOf(player.id)})`
  const addressed = Prisma.sql`m.status = 'open' AND m."invitedId" = ${player.id}`
  return {
    yours: await summaries(services, own),
    invitations: await summaries(services, addressed),
  }
}
