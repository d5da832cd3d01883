import { chronicleOf, type Entry, type Match, roundOf } from '@wandplay/rules/match'
import { Prisma } from '../../generated/prisma/client.ts'
import type { Sql } from '../../platform/database/sql.ts'
import { jsonOf } from '../../platform/workers/written.ts'
import { forSending } from './rounds.ts'
import type { SeatHolder } from './seat-holders.ts'
import { recordSlowTurns, type SlowTurn, slowTurnOf } from './slow-turns.ts'
import { recordTidings, type Tidings } from './tidings.ts'

/** An entry, and what must be written beside it in the same commit. */
export interface LogLine {
  matchId: string
  position: number
  round: number
  entry: Entry
  seating?: Seating | undefined
  ending?: Ending | undefined
  slowTurn?: SlowTurn
  tidings?: Tidings | undefined
}

interface Seating extends Partial<Omit<SeatHolder['seat'], 'playerId'>> {
  seat: number
  playerId: string | null
  /** Set when this fills the last seat. */
  startedAt: string | null
}

interface Ending {
  outcome: { endedAt: string; winner: number | null; endedBy: string; roundsPlayed: number }
  chronicle: string
}

/** Which seat an entry gives to whom, or to nobody. */
export function seatingIn(entry: Entry) {
  if (entry.type === 'sit') return entry
  if (entry.type === 'stand') return { seat: entry.seat, player: null }
  return entry.type === 'ruling' && entry.ruling.type === 'hand-over' ? entry.ruling : null
}

/** Those whom an entry brings into new seats, if any. */
export const comersIn = (entry: Entry) =>
  entry.type === 'ruling' && entry.ruling.type === 'reinforce' ? entry.ruling.comers : null

const timeOf = ({ at }: Entry) => new Date(at).toISOString()

/** The line for the entry that led to this state. */
export function lineOf(entry: Entry, after: Match, holder?: SeatHolder): LogLine {
  const { charter, position, result, turn } = after
  const seating = seatingIn(entry)
  return {
    matchId: charter.id,
    position: position - 1,
    round: roundOf(after),
    entry,
    slowTurn: slowTurnOf(after, entry),
    seating: seating
      ? {
          ...holder?.seat,
          seat: seating.seat,
          playerId: seating.player,
          startedAt: entry.type === 'sit' && turn ? timeOf(entry) : null,
        }
      : undefined,
    ending: result
      ? {
          outcome: {
            endedAt: timeOf(entry),
            winner: result.winner,
            endedBy: result.by,
            roundsPlayed: after.rounds.length,
          },
          chronicle: jsonOf({
            ...chronicleOf(after),
            rounds: forSending(after.rounds),
            // As its rulings name them, which after a merge is not as the charter does.
            referee: charter.referee?.player,
          }),
        }
      : undefined,
  }
}

/** Rows travel as JSON. A JSON column is text within them, since it may hold any character. */
export const insertEntries = (lines: readonly LogLine[]) => {
  const rows = lines.map(({ matchId, position, round, entry: { at, ...input } }) => ({
    matchId,
    position,
    round,
    at,
    input: JSON.stringify(input),
  }))
  // In one order everywhere, or two nodes' batches could deadlock.
  return Prisma.sql`
    INSERT INTO "Entry" ("matchId", position, round, at, input)
    SELECT "matchId", position, round, to_timestamp(at / 1000), input::json
    FROM json_to_recordset(${JSON.stringify(rows)}::json)
      AS line ("matchId" text, position int, round int, at float8, input text)
    ORDER BY "matchId" COLLATE "C", position`
}

function recordSeatings(lines: readonly LogLine[]) {
  const rows = lines.flatMap(({ matchId, seating }) => (seating ? { matchId, ...seating } : []))
  if (rows.length === 0) return Prisma.empty
  const ids = rows.map(({ matchId }) => matchId)
  return Prisma.sql`,
    seating AS (
      SELECT given.* FROM logged JOIN json_to_recordset(${JSON.stringify(rows)}::json) AS given (
        "matchId" text, seat int, "playerId" text, rating int, provisional boolean, gear text[],
        "startedAt" timestamptz
      ) USING ("matchId")
    ), seated AS (
      UPDATE "Seat" SET ("playerId", rating, provisional, gear)
        = (seating."playerId", seating.rating, seating.provisional, seating.gear)
      FROM seating WHERE "Seat"."matchId" = ANY (${ids}::text[])
        AND ("Seat"."matchId", "Seat".seat) = (seating."matchId", seating.seat)
    ), begun AS (
      UPDATE "Match" SET status = 'playing', "startedAt" = seating."startedAt"
      FROM seating WHERE id = ANY (${ids}::text[])
        AND id = seating."matchId" AND seating."startedAt" IS NOT NULL
    )`
}

function recordEndings(lines: readonly LogLine[]) {
  const ended = lines.filter((line) => line.ending !== undefined)
  if (ended.length === 0) return Prisma.empty
  const ids = ended.map(({ matchId }) => matchId)
  const rows = ended.map(({ matchId, ending }) => ({ matchId, ...ending?.outcome }))
  // Each is a value of its own, since escaping a chronicle costs as much as writing it.
  const chronicles = Prisma.join(ended.map(({ ending }) => ending?.chronicle))
  return Prisma.sql`,
    ended AS (
      UPDATE "Match" SET status = 'over', "hostAddress" = NULL, chronicle = ending.chronicle::json,
        ("endedAt", winner, "endedBy", "roundsPlayed")
          = (ending."endedAt", ending.winner, ending."endedBy", ending."roundsPlayed")
      FROM logged JOIN ROWS FROM (
        json_to_recordset(${JSON.stringify(rows)}::json) AS (
          "matchId" text, "endedAt" timestamptz, winner int, "endedBy" text, "roundsPlayed" int
        ),
        unnest(ARRAY[${chronicles}]::text[])
      ) AS ending ("matchId", "endedAt", winner, "endedBy", "roundsPlayed", chronicle)
        USING ("matchId")
      WHERE id = ANY (${ids}::text[]) AND id = ending."matchId"
      RETURNING id, listed, ending."endedAt", ending."endedBy"
    ), shown AS (
      UPDATE "Seat" SET "shownAt" = ended."endedAt"
      FROM ended WHERE "matchId" = ANY (${ids}::text[])
        AND "matchId" = ended.id AND ended.listed AND ended."endedBy" <> 'abort'
    )`
}

/** Stores lines in one statement, and tells for each whether its position was still free. */
export async function insertLines(sql: Sql, offered: readonly LogLine[]): Promise<boolean[]> {
  // A match waits for each commit before it makes the next line, so a second can only be a rival.
  const byMatch = new Map(offered.map((line) => [line.matchId, line]))
  const lines = [...byMatch.values()]
  const [row] = await sql<{ logged: string[] }>(Prisma.sql`
    WITH logged AS (${insertEntries(lines)} ON CONFLICT DO NOTHING RETURNING "matchId")
    ${recordSeatings(lines)} ${recordEndings(lines)}
    ${recordSlowTurns(lines.map(({ slowTurn }) => slowTurn))}
    ${recordTidings(lines.map(({ tidings }) => tidings))}
    SELECT coalesce(json_agg("matchId"), '[]') AS logged FROM logged`)
  const logged = new Set(row?.logged.map((matchId) => byMatch.get(matchId)))
  return offered.map((line) => logged.has(line))
}
