import type { MatchRequest } from '@wandplay/protocol'
import { disciplineById } from '@wandplay/rules'
import { applyEntry, type Entry, openMatch } from '@wandplay/rules/match'
import type { Tx } from '../database/database.ts'
import { asJson } from '../database/json.ts'
import { newId, newSecret } from '../ids.ts'
import { checked } from '../refusal.ts'
import { statusOf } from './billing.ts'
import { charterOf, type Terms } from './charter.ts'
import { insertLines } from './journal.ts'

export function termsOf(request: MatchRequest): Terms {
  const { discipline, rules, duelists, opponent, listed = true } = request
  const setup = checked(disciplineById(discipline).setup, { rules, duelists })
  // Nobody is kept waiting in a duel with a bot.
  return { discipline, setup, listed, clock: request.clock ?? (opponent ? 'none' : 'standard') }
}

/** Stores a new match with these players in its first seats, and gives its id. */
export async function createMatch(tx: Tx, terms: Terms, players: readonly string[], at: number) {
  const charter = charterOf(newId(), newSecret(32), terms)
  const { id, seed, discipline, setup } = charter
  const entries = players.map((player, seat): Entry => ({ type: 'sit', seat, player, at }))
  const match = entries.reduce(applyEntry, openMatch(charter))
  const seats = discipline
    .sides(setup)
    .map((side, seat) => ({ seat, side, playerId: players[seat] }))

  await tx.match.create({
    data: {
      id,
      seed,
      discipline: discipline.id,
      rulesVersion: discipline.version,
      setup: asJson(setup),
      clock: terms.clock,
      listed: terms.listed,
      status: statusOf(match),
      createdAt: new Date(at),
      seats: { createMany: { data: seats } },
    },
    select: { id: true },
  })
  const lines = entries.map((entry, position) => ({ matchId: id, position, round: 1, entry }))
  await insertLines(tx, lines)
  return id
}
