import { judgeResignation } from '@wandplay/rules/match'
import type { Services } from '../services.ts'

/** Resigns every unfinished match of a player who is leaving for good. */
export async function walkOut({ db, hall }: Services, playerId: string) {
  const seats = await db.seat.findMany({
    where: { playerId, shownAt: null, match: { status: { not: 'over' } } },
    select: { matchId: true },
  })
  for (const { matchId } of seats) {
    await hall.visit(matchId, (live) =>
      live.submit((match) => {
        const judgement = judgeResignation(match, playerId)
        // It may have ended meanwhile, or gone on without them.
        return 'refusal' in judgement ? { repeat: true } : judgement
      }),
    )
  }
}
