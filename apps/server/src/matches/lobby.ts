import { type MatchSummary, SLOW_CLOCKS } from '@wandplay/protocol'
import { Prisma } from '../generated/prisma/client.ts'
import type { Services } from '../services.ts'
import { sharedReader } from '../workers/shared.ts'
import { jsonOf, Written } from '../workers/written.ts'
import { BILLING_COLUMNS, billingOf } from './billing.ts'

const LOBBY_SIZE = 30
/** A duel with no clock can lie untouched for days, and is then nothing to watch. Nor is a slow one. */
export const STILL_WARM_MS = 5 * 60_000

/** The best unfinished matches that meet a condition on the match `m` and its `latest` entry. */
export async function summaries(
  services: Services,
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
  { db, audience }: Services,
  found: readonly { id: string; round: number }[],
) {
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

/** Gives a player's lobby as JSON. `onlyWaiting` is called when what is left is the same for all. */
export function lobbyReader(services: Services) {
  const readShown = sharedReader(async () => {
    const since = new Date(services.time.now() - STILL_WARM_MS)
    const onShow = Prisma.sql`m.status = 'playing' AND m.listed AND latest.at > ${since}
      AND m.clock::text <> ALL (${[...SLOW_CLOCKS]}::text[])`
    return new Written(JSON.stringify(await summaries(services, onShow)))
  })
  return async (player: { id: string } | null, onlyWaiting: () => void) => {
    const own = Prisma.sql`m.status IN ('open', 'playing') AND m.id IN (${seatsOf(player?.id)})`
    const addressed = Prisma.sql`m.status = 'open' AND m."invitedId" = ${player?.id}`
    const yours = player ? await summaries(services, own) : []
    const invitations = player ? await summaries(services, addressed) : []
    onlyWaiting()
    return jsonOf({ duels: await readShown(), yours, invitations })
  }
}
