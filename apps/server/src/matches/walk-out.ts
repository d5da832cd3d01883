import { judgeResignation } from '@wandplay/rules/match'
import type { Services } from '../services.ts'
import { callOffChallenges } from './challenges.ts'

/** Resigns for a player, unless the match has ended meanwhile, or gone on without them. */
export const resignQuietly = ({ hall }: Services, matchId: string, playerId: string) =>
  hall.visit(matchId, (live) =>
    live.submit((match) => {
      const judgement = judgeResignation(match, playerId)
      return 'refusal' in judgement ? { repeat: true } : judgement
    }),
  )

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
