import { type Lobby, resultSchema } from '@wandplay/protocol'
import { Prisma } from '../../generated/prisma/client.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { BETWEEN_PEOPLE, IS_SLOW, isLive, LATEST } from './action.ts'
import { describe, LOBBY_SIZE, type LobbyNeeds } from './lobby.ts'

/** How long two people may pause before their duel leaves the list. */
export const STILL_WARM_MS = 5 * 60_000
const RECENT_MS = 30 * DAY_MS
const RESULTS = 10
const REPLAYS = 10
/** Only so many endings are looked through, so that a busy server's lists cost no more. */
const ENDINGS = 500
const REPLAYED_ROUNDS = { least: 3, most: 30 }

/** A duel for a title or a rating stays listed while it waits, on a slow clock too. */
function underWay({ db, time }: LobbyNeeds) {
  const now = time.now()
  return db.$queryRaw<{ id: string; round: number; at: Date; live: boolean }[]>`
    SELECT id, round, at, live FROM (
      SELECT m.id, m.origin, m.appeal, m."createdAt", latest.*,
        ${isLive(now)} AS live, ${BETWEEN_PEOPLE} AS people,
        m.origin = 'tournament' OR m."ratedLeft" IS NOT NULL
          OR (NOT ${IS_SLOW} AND latest.at > ${new Date(now - STILL_WARM_MS)}) AS awaited
      FROM "Match" m, ${LATEST} WHERE m.status = 'playing' AND m.listed
    ) duel
    WHERE live OR (awaited AND people)
    ORDER BY people DESC, live DESC, origin = 'tournament' DESC, appeal DESC, "createdAt" DESC, id
    LIMIT ${LOBBY_SIZE}`
}

/** The latest listed duels that were fought, as `m`. */
const lately = (now: number, where: Prisma.Sql) => Prisma.sql`(
  SELECT id, origin, appeal, "endedAt", winner, "endedBy", "roundsPlayed" FROM "Match"
  WHERE status = 'over' AND "endedAt" > ${new Date(now - RECENT_MS)} AND listed
    AND "endedBy" <> 'abort' AND ${where}
  ORDER BY "endedAt" DESC LIMIT ${ENDINGS}
) m`

type Ended = { id: string; round: number; at: Date; winner: number | null; by: string }

const latestResults = ({ db, time }: LobbyNeeds) => db.$queryRaw<Ended[]>`
  SELECT id, "roundsPlayed" AS round, "endedAt" AS at, winner, "endedBy" AS by
  FROM ${lately(time.now(), Prisma.sql`appeal > 0`)} WHERE ${BETWEEN_PEOPLE}
  ORDER BY "endedAt" DESC LIMIT ${RESULTS}`

/** What the lobby shows to everyone. */
export async function readShown(services: LobbyNeeds): Promise<Pick<Lobby, 'duels' | 'results'>> {
  const playing = await underWay(services)
  const ended = await latestResults(services)
  const described = await describe(services, [...playing, ...ended])
  const summaries = new Map(described.map((summary) => [summary.id, summary]))
  return {
    duels: playing.flatMap(({ id, at, live }) => {
      const summary = summaries.get(id)
      return summary?.status === 'playing' ? { ...summary, live, playedAt: at.getTime() } : []
    }),
    results: ended.flatMap(({ id, at, winner, by }) => {
      const summary = summaries.get(id)
      if (!summary) return []
      const { status, round: rounds, watchers, ...duel } = summary
      return { ...duel, rounds, endedAt: at.getTime(), result: resultSchema.parse({ winner, by }) }
    }),
  }
}

/** Recent duels worth seeing again, the best first. */
export async function readReplays({ db, time }: LobbyNeeds) {
  const { least, most } = REPLAYED_ROUNDS
  const fought = Prisma.sql`"roundsPlayed" BETWEEN ${least} AND ${most} AND "endedBy" <> 'forfeit'`
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM ${lately(time.now(), fought)}
    ORDER BY ${BETWEEN_PEOPLE} DESC, "endedBy" = 'resignation', origin = 'tournament' DESC,
      appeal DESC, "endedAt" DESC
    LIMIT ${REPLAYS}`
  return { matches: rows.map(({ id }) => id) }
}
