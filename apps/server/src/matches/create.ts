import type { Rank } from '@wandplay/rules'
import { applyEntry, type Entry, openMatch } from '@wandplay/rules/match'
import type { Tx } from '../database/database.ts'
import { type Sql, sqlIn } from '../database/sql.ts'
import { Prisma } from '../generated/prisma/client.ts'
import { newId, newSecret } from '../ids.ts'
import type { Services } from '../services.ts'
import { statusOf } from './billing.ts'
import { isBuiltIn } from './built-ins.ts'
import { charterOf, type Terms } from './charter.ts'
import { insertEntries } from './log-lines.ts'
import { type Sitter, sittersOf } from './sitters.ts'
import { recordSlowTurns, slowTurnOf } from './slow-turns.ts'

interface Occasion {
  terms: Terms
  invitedId?: string | undefined
  hostAddress?: string | undefined
  /** Makes the match a rated one. */
  ratedLeft?: number | undefined
  tableId?: string | undefined
  /** Between bots, whose ratings must not lift it above people's duels in the lobby. */
  ofBots?: boolean
}

export type Draft = ReturnType<typeof draftMatch>

/** A new match, and the rows that will hold it. A seat with no sitter is left open. */
export function draftMatch(
  { terms, ofBots, ...occasion }: Occasion,
  sitters: readonly (Sitter | null)[],
  at: number,
) {
  const charter = charterOf(newId(), newSecret(32), terms)
  const { id, seed, discipline, setup } = charter
  const entries = sitters.flatMap((sitter, seat): Entry[] =>
    sitter
      ? [{ type: 'sit', seat, player: sitter.seat.playerId, entrant: sitter.entrant, at }]
      : [],
  )
  const match = entries.reduce(applyEntry, openMatch(charter))
  const seats = discipline
    .sides(setup)
    .map((side, seat) => ({ matchId: id, seat, side, ...sitters[seat]?.seat }))
  const meanRating = seats.reduce((sum, { rating }) => sum + (rating ?? 0), 0) / seats.length
  const appeal = terms.ladder ? Math.round(meanRating) : Number(!match.players.some(isBuiltIn))
  const createdAt = new Date(at).toISOString()
  const row = {
    ...occasion,
    id,
    seed,
    discipline: discipline.id,
    rulesVersion: discipline.version,
    setup: JSON.stringify(setup),
    referee: JSON.stringify(terms.referee),
    clock: terms.clock,
    listed: terms.listed,
    perks: terms.perks,
    ladder: terms.ladder,
    appeal: ofBots ? 0 : appeal,
    status: statusOf(match),
    createdAt,
    startedAt: match.turn && createdAt,
  }
  const lines = entries.map((entry, position) => ({ matchId: id, position, round: 1, entry }))
  return { match, row, seats, lines }
}

/** Stores new matches in one statement. */
export async function insertDrafts(sql: Sql, drafts: readonly Draft[]) {
  const rows = JSON.stringify(drafts.map(({ row }) => row))
  const seats = JSON.stringify(drafts.flatMap(({ seats }) => seats))
  await sql(Prisma.sql`
    WITH logged AS (
      INSERT INTO "Match" (id, seed, discipline, "rulesVersion", clock, listed, perks, ladder,
        appeal, status, "createdAt", "startedAt", "invitedId", "hostAddress", "ratedLeft",
        "tableId", setup, referee)
      SELECT id, seed, discipline, "rulesVersion", clock, listed, perks, ladder,
        appeal, status, "createdAt", "startedAt", "invitedId", "hostAddress", "ratedLeft",
        "tableId", (setup #>> '{}')::json, (referee #>> '{}')::json
      FROM json_populate_recordset(NULL::"Match", ${rows}::json)
      RETURNING id AS "matchId"
    ), seated AS (
      INSERT INTO "Seat" ("matchId", seat, side, "playerId", rating, provisional, gear,
        "characterId", "characterName")
      SELECT "matchId", seat, side, "playerId", rating, provisional, gear,
        "characterId", "characterName"
      FROM json_populate_recordset(NULL::"Seat", ${seats}::json)
    ) ${recordSlowTurns(drafts.map(({ match }) => slowTurnOf(match)))}
    ${insertEntries(drafts.flatMap(({ lines }) => lines))}`)
}

interface Pairing extends Occasion {
  /** One a seat. */
  players: readonly string[]
  /** Makes it an encounter, in which the characters count and not their players. */
  cast?: readonly { id: string; name: string; rank: Rank }[]
}

/** Stores a match whose seats are all taken, as part of a transaction, and gives its id. */
export async function createMatch(
  tx: Tx,
  { settings, time }: Pick<Services, 'settings' | 'time'>,
  { players, cast, ...occasion }: Pairing,
) {
  const at = time.now()
  const entering = players.map((id) => ({ id }))
  const sitters: Sitter[] =
    cast?.map(({ id: characterId, name: characterName, rank }, seat) => ({
      entrant: { rank },
      seat: { playerId: players[seat] ?? '', characterId, characterName },
    })) ?? (await sittersOf(tx, settings, occasion.terms, entering, at))
  const draft = draftMatch(occasion, sitters, at)
  await insertDrafts(sqlIn(tx), [draft])
  return draft.row.id
}
