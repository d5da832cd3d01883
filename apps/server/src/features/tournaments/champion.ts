import { MISSES_TO_FORFEIT } from '@wandplay/rules'
import type { Input } from '@wandplay/rules/match'
import { championOf, type Draw, seatingOf, seedsOf } from '@wandplay/rules/tournament'
import type { Tx } from '../../platform/database/database.ts'
import { fromJson } from '../../platform/database/json.ts'
import { goneFrom, removedFrom, type StoredTournament, save } from './stored.ts'

/** Whoever has not moved by then has forfeited. */
const FIRST_ROUNDS = { lte: MISSES_TO_FORFEIT + 1 }

/** The seeds that never made a move. By the logs, since one that was never revealed counts too. */
async function idleIn(tx: Tx, draw: Draw) {
  const idle = new Set(seedsOf(draw))
  for (const round of draw.rounds) {
    const seatings = new Map(
      round
        .filter(({ entrants }) => entrants.some((seed) => idle.has(seed ?? -1)))
        .flatMap((series) =>
          series.duels.map(({ match }, duel) => [match, seatingOf(series, duel)] as const),
        ),
    )
    if (seatings.size === 0) continue
    const entries = await tx.entry.findMany({
      where: { matchId: { in: [...seatings.keys()] }, round: FIRST_ROUNDS },
      select: { matchId: true, input: true },
    })
    for (const entry of entries) {
      const input = fromJson<Input>(entry.input)
      if (input.type === 'move') idle.delete(seatings.get(entry.matchId)?.[input.seat] ?? -1)
    }
  }
  return [...idle]
}

/**
 * Stores a final draw and names its champion, as it ends and again after a correction. Says whether
 * that is news.
 */
export async function crown(tx: Tx, tournament: StoredTournament, final: Draw) {
  const { entrants } = tournament
  const gone = final.attendance?.gone ?? [...goneFrom(entrants)]
  const draw = { ...final, attendance: { gone, idle: await idleIn(tx, final) } }
  const winnerId = entrants[championOf(draw, removedFrom(entrants)) ?? -1]?.playerId ?? null
  await save(tx, tournament, { draw, winnerId })
  return winnerId !== tournament.winnerId
}
