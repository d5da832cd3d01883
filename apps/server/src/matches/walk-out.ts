import { judgeResignation } from '@wandplay/rules/match'
import type { Db } from '../database/database.ts'
import type { Services } from '../services.ts'
import { callOffChallenges } from './challenges.ts'

/** Resigns for a player, unless the match has ended meanwhile, or gone on without them. */
export const resignQuietly = ({ hall }: Services, matchId: string, playerId: string) =>
  hall.end(matchId, (match) => {
    const judgement = judgeResignation(match, playerId)
    return 'refusal' in judgement ? { repeat: true } : judgement
  })

/** Whether a match holds this player up: they are in it, or run its table or its tournament. */
export async function dependsOn(db: Db, playerId: string, id: string) {
  const OR = [
    { tableId: null, seats: { some: { playerId } } },
    { table: { refereeId: playerId } },
    { fixture: { tournament: { organiserId: playerId } } },
  ]
  return (await db.match.count({ where: { id, OR } })) > 0
}

/** Ends every unfinished match of a player who is leaving for good, and every challenge to them. */
export async function walkOut(services: Services, playerId: string) {
  const seats = await services.db.seat.findMany({
    where: { playerId, shownAt: null, match: { status: { not: 'over' } } },
    select: { matchId: true },
  })
  await services.hall.forEach(
    seats.map(({ matchId }) => matchId),
    (id) => resignQuietly(services, id, playerId),
  )
  await callOffChallenges(services, { invitedId: playerId })
}
