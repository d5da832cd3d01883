import { Busy, type RatedDuel } from '../../core/matches/rater.ts'
import { Prisma } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import { accountRequired, Refusal } from '../../platform/runtime/refusal.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { type Duelists, lockDuelists } from '../ladder/duelists.ts'

/** Rated duels between the same two accounts: those that ended in 24 hours, and those under way. */
const DAILY_LIMIT = 10

/** Gives these players' accounts, and refuses unless they may have a rated duel together. */
export function assertEligible(duelists: Duelists, players: readonly string[]) {
  const accounts = players.flatMap((player) => duelists.get(player) ?? [])
  if (accounts.length < players.length)
    throw accountRequired('A rated duel is for accounts, not guests.')
  if (accounts.some(({ banned }) => banned)) throw new Busy([])
  if (new Set(accounts.map(({ bot }) => bot)).size > 1) {
    throw new Refusal('queue.apart', 'A bot and a person cannot have a rated duel.')
  }
  return accounts
}

/** Marks locked accounts as in these duels, and refuses if the clock of another is running. */
function occupying(duelists: Duelists, duels: readonly Omit<RatedDuel, 'timed'>[]) {
  const players = duels.flatMap((duel) => duel.players)
  const busy = players.filter((player) => duelists.get(player)?.ladderMatchId)
  if (busy.length > 0) throw new Busy(busy)
  const matches = duels.flatMap(({ id, players }) => players.map(() => id))
  return Prisma.sql`
    UPDATE "Account" SET "ladderMatchId" = (${matches}::text[])[array_position(${players}::text[], "playerId")]
    WHERE "playerId" = ANY (${players}::text[])`
}

export async function occupy(tx: Tx, id: string, players: readonly string[]) {
  await tx.$executeRaw(occupying(await lockDuelists(tx, players), [{ id, players }]))
}

export const releasing = (matches: readonly string[]) => Prisma.sql`
  UPDATE "Account" SET "ladderMatchId" = NULL WHERE "ladderMatchId" = ANY (${matches}::text[])`

/** For each duel, how many more between its two would count today, or null if it will not. */
export async function admit(tx: Tx, duels: readonly RatedDuel[], now: number) {
  const duelists = await lockDuelists(
    tx,
    duels.flatMap(({ players }) => players),
  )
  for (const { players } of duels) assertEligible(duelists, players)
  const timed = duels.filter((duel) => duel.timed)
  const seated = (seat: number) => duels.map(({ players }) => players[seat] ?? '')
  const counts = await tx.$queryRaw<{ met: number }[]>`
    WITH occupied AS (${occupying(duelists, timed)})
    SELECT (
      SELECT count(*)::int FROM "RatingChange"
      WHERE "playerId" = one AND "opponentId" = other AND NOT voids AND at > ${new Date(now - DAY_MS)}
    ) + (
      SELECT count(*)::int FROM "Seat" own JOIN "Seat" theirs USING ("matchId")
      JOIN "Match" m ON m.id = "matchId"
      WHERE own."playerId" = one AND own."shownAt" IS NULL
        AND theirs."playerId" = other AND theirs."shownAt" IS NULL
        AND m.id <> duel.id AND status = 'playing' AND "ratedLeft" IS NOT NULL
    ) AS met
    FROM unnest(${duels.map(({ id }) => id)}::text[], ${seated(0)}::text[], ${seated(1)}::text[])
      WITH ORDINALITY AS duel (id, one, other, place)
    ORDER BY place`
  return counts.map(({ met }) => (met < DAILY_LIMIT ? DAILY_LIMIT - met - 1 : null))
}
