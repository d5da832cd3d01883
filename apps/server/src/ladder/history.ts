import { type History, type PastDuel, resultSchema } from '@wandplay/protocol'
import type { Db } from '../database/database.ts'
import { pageOf } from '../database/paging.ts'
import { BILLING_COLUMNS, billingOf, CHANGES } from '../matches/billing.ts'

const HISTORY_PAGE_SIZE = 20

/** A player's listed duels, the latest first. */
export async function readHistory(db: Db, playerId: string, page: number): Promise<History> {
  const { rows, more } = await pageOf(page, HISTORY_PAGE_SIZE, (range) =>
    db.seat.findMany({
      ...range,
      where: { playerId, shownAt: { not: null } },
      orderBy: [{ shownAt: 'desc' }, { matchId: 'desc' }],
      include: {
        match: {
          select: {
            ...BILLING_COLUMNS,
            changes: CHANGES,
            discipline: true,
            winner: true,
            roundsPlayed: true,
          },
        },
      },
    }),
  )
  const duels = rows.map(({ matchId, seat, shownAt, match }): PastDuel => {
    const { seats, stakes } = billingOf(match)
    const change = stakes.rated ? stakes.changes.find((each) => each.seat === seat) : undefined
    return {
      id: matchId,
      discipline: match.discipline,
      endedAt: shownAt?.toISOString() ?? '',
      seat,
      seats,
      rounds: match.roundsPlayed ?? 0,
      result: resultSchema.parse({ winner: match.winner, by: match.endedBy }),
      change: change ? change.after - change.before : null,
    }
  })
  return { duels, more }
}
