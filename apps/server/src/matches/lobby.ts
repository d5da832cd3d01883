import { type Lobby, type MatchSummary, SLOW_CLOCKS } from '@wandplay/protocol'
import { Prisma } from '../generated/prisma/client.ts'
import type { Services } from '../services.ts'
import { BILLING_COLUMNS, billingOf } from './billing.ts'

const LOBBY_SIZE = 30
/** A duel with no clock can lie untouched for days, and is then nothing to watch. Nor is a slow one. */
export const STILL_WARM_MS = 5 * 60_000

/** The best unfinished matches that meet a condition on the match `m` and its `latest` entry. */
export async function summaries(
  { db, audience }: Services,
  where: Prisma.Sql,
  limit = LOBBY_SIZE,
): Promise<MatchSummary[]> {
  const found = await db.$queryRaw<{ id: string; round: number }[]>`
    SELECT m.id, latest.round
    FROM "Match" m, LATERAL (
      SELECT round, at FROM "Entry" WHERE "matchId" = m.id ORDER BY position DESC LIMIT 1
    ) latest
    WHERE ${where}
    ORDER BY m.appeal DESC, m."createdAt" DESC
    LIMIT ${limit}`
  if (found.length === 0) return []
  const rounds = new Map(found.map(({ id, round }) => [id, round]))
  const rows = await db.match.findMany({
    where: { id: { in: [...rounds.keys()] } },
    select: { ...BILLING_COLUMNS, id: true, discipline: true, status: true },
    orderBy: [{ appeal: 'desc' }, { createdAt: 'desc' }],
  })
  return rows.map((row) => ({
    id: row.id,
    discipline: row.discipline,
    status: row.status,
    clock: row.clock,
    rated: row.ratedLeft !== null,
    tournament: row.fixture?.tournament ?? null,
    seats: billingOf(row).seats,
    round: rounds.get(row.id) ?? 1,
    watchers: audience.watchers(row.id),
  }))
}

/** The ids of a player's matches, less most of those that are finished. */
export const seatsOf = (player: string | undefined) =>
  Prisma.sql`SELECT "matchId" FROM "Seat" WHERE "playerId" = ${player} AND "shownAt" IS NULL`

export async function readLobby(services: Services, player: { id: string } | null): Promise<Lobby> {
  const since = new Date(services.time.now() - STILL_WARM_MS)
  const onShow = Prisma.sql`m.status = 'playing' AND m.listed AND latest.at > ${since}
    AND m.clock::text <> ALL (${[...SLOW_CLOCKS]}::text[])`
  const own = Prisma.sql`m.status IN ('open', 'playing') AND m.id IN (${seatsOf(player?.id)})`
  const addressed = Prisma.sql`m.status = 'open' AND m."invitedId" = ${player?.id}`
  return {
    duels: await summaries(services, onShow),
    yours: player ? await summaries(services, own) : [],
    invitations: player ? await summaries(services, addressed) : [],
  }
}
