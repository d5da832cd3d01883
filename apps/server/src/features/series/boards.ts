import type { Db } from '../../platform/database/database.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { readTournament } from '../tournaments/stored.ts'

/** The two who meet in a series. Its round and its board count from 1. */
export async function readBoard(db: Db, id: string, round: number, board: number) {
  const tournament = await readTournament(db, id)
  const seeds = tournament.draw?.rounds[round - 1]?.[board - 1]?.entrants ?? []
  const [one, other] = seeds.flatMap((seed) => {
    const playerId = tournament.entrants[seed ?? -1]?.playerId
    return seed !== null && playerId ? { seed, playerId } : []
  })
  if (one && other) return { tournament, one, other }
  throw new Refusal('tournament.not_found', 'That tournament has no such series. Check the link.')
}
