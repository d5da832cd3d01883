import { awaitedSeats, controllerOf, type Entry, type Match } from '@wandplay/rules/match'
import { Prisma } from '../../generated/prisma/client.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'

/** Its deadline is kept in the database, and not by a timer. */
export const isSlowMatch = ({ charter }: Match) => (charter.clock ?? 0) >= DAY_MS

export const awaitedPlayers = (match: Match) =>
  match.turn?.paused ? [] : awaitedSeats(match).flatMap((seat) => controllerOf(match, seat) ?? [])

const stamp = (at: number | null | undefined) => (at ? new Date(at).toISOString() : null)

/** A slow match's row after an entry, and nothing for any other match. */
export function slowTurnOf(match: Match, entry?: Entry) {
  if (!isSlowMatch(match)) return undefined
  return {
    matchId: match.charter.id,
    running: match.turn !== null,
    awaited: awaitedPlayers(match),
    deadline: stamp(match.turn?.deadline),
    resumedAt: stamp(entry?.type === 'resume' ? entry.at : null),
  }
}

export type SlowTurn = ReturnType<typeof slowTurnOf>

/** Further clauses for a statement whose `logged` names the matches that it wrote. */
export function recordSlowTurns(turns: readonly SlowTurn[]) {
  const rows = turns.filter((turn) => turn !== undefined)
  if (rows.length === 0) return Prisma.empty
  return Prisma.sql`,
    slow AS (
      SELECT given.* FROM logged JOIN json_to_recordset(${JSON.stringify(rows)}::json) AS given (
        "matchId" text, running boolean, awaited text[], deadline timestamptz, "resumedAt" timestamptz
      ) USING ("matchId")
    ), turned AS (
      INSERT INTO "SlowTurn" ("matchId", awaited, deadline, "resumedAt")
      SELECT "matchId", awaited, deadline, "resumedAt" FROM slow WHERE running
      ON CONFLICT ("matchId") DO UPDATE SET (awaited, deadline, "resumedAt") = (
        excluded.awaited, excluded.deadline, coalesce(excluded."resumedAt", "SlowTurn"."resumedAt")
      )
    ), stopped AS (
      DELETE FROM "SlowTurn" WHERE "matchId" IN (SELECT "matchId" FROM slow WHERE NOT running)
    )`
}
