import { type History, type PastDuel, resultSchema } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { DETAIL_COLUMNS } from '../../core/matches/details.ts'
import { pageOf } from '../../platform/database/paging.ts'

const HISTORY_PAGE_SIZE = 20

/** A player's listed duels, the latest first. */
export async function readHistory(
  { db, store }: Needs<'db' | 'store'>,
  playerId: string,
  page: number,
): Promise<History> {
  const { rows, more } = await pageOf(page, HISTORY_PAGE_SIZE, (range) =>
    db.seat.findMany({
      ...range,
      where: { playerId, shownAt: { not: null } },
      orderBy: [{ shownAt: 'desc' }, { matchId: 'desc' }],
      include: {
        match: {
          select: {
            ...DETAIL_COLUMNS,
            discipline: true,
            winner: true,
            endedBy: true,
            roundsPlayed: true,
          },
        },
      },
    }),
  )
  const described = await store.describe(
    rows.map(({ match, seat, shownAt }) => ({ ...match, seat, shownAt })),
  )
  const duels = described.map(({ seat, shownAt, ...match }): PastDuel => {
    const { seats, stakes } = match.details
    const change = stakes.rated ? stakes.changes.find((each) => each.seat === seat) : undefined
    return {
      id: match.id,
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
