import type { Rank } from '@wandplay/rules'
import { applyEntry, type Entry, openMatch } from '@wandplay/rules/match'
import type { Tx } from '../database/database.ts'
import { asJson } from '../database/json.ts'
import { newId, newSecret } from '../ids.ts'
import type { Services } from '../services.ts'
import { statusOf } from './billing.ts'
import { isBot } from './bots.ts'
import { charterOf, type Terms } from './charter.ts'
import { insertLines } from './journal.ts'
import { type Sitter, sittersOf } from './sitters.ts'

interface NewMatch {
  terms: Terms
  /** By seat. Any other is left open. */
  players: readonly (string | null)[]
  invitedId?: string | undefined
  hostAddress?: string | undefined
  /** Makes the match a rated one. */
  ratedLeft?: number | undefined
  /** Makes it an encounter, in which the characters count and not their players. */
  table?: { id: string; cast: readonly { id: string; name: string; rank: Rank }[] }
}

/** Stores a new match, and gives its id. */
export async function createMatch(
  tx: Tx,
  { settings, time }: Pick<Services, 'settings' | 'time'>,
  { terms, players, invitedId, hostAddress, ratedLeft, table }: NewMatch,
) {
  const at = time.now()
  const charter = charterOf(newId(), newSecret(32), terms)
  const { id, seed, discipline, setup } = charter
  const seated = players.filter((player) => player !== null)
  const sitters: Sitter[] = table
    ? table.cast.map(({ id: characterId, name: characterName, rank }, seat) => ({
        entrant: { rank },
        seat: { playerId: seated[seat] ?? '', characterId, characterName },
      }))
    : await sittersOf(tx, settings, terms, seated, at)
  const bySeat = players.map((player) => (player === null ? undefined : sitters.shift()))
  const entries = bySeat.flatMap((sitter, seat): Entry[] =>
    sitter
      ? [{ type: 'sit', seat, player: sitter.seat.playerId, entrant: sitter.entrant, at }]
      : [],
  )
  const seats = discipline.sides(setup).map((side, seat) => ({ seat, side, ...bySeat[seat]?.seat }))
  const status = statusOf(entries.reduce(applyEntry, openMatch(charter)))
  const meanRating = seats.reduce((sum, { rating }) => sum + (rating ?? 0), 0) / seats.length

  await tx.match.create({
    data: {
      id,
      seed,
      discipline: discipline.id,
      rulesVersion: discipline.version,
      setup: asJson(setup),
      clock: terms.clock,
      listed: terms.listed,
      perks: terms.perks,
      ladder: terms.ladder,
      invitedId,
      tableId: table?.id,
      referee: terms.referee && asJson(terms.referee),
      hostAddress,
      ratedLeft,
      appeal: terms.ladder ? Math.round(meanRating) : Number(!players.some(isBot)),
      status,
      startedAt: status === 'open' ? null : new Date(at),
      createdAt: new Date(at),
      seats: { createMany: { data: seats } },
    },
    select: { id: true },
  })
  const lines = entries.map((entry, position) => ({ matchId: id, position, round: 1, entry }))
  await insertLines(tx, lines)
  return id
}
