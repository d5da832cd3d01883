import { type History, type PastDuel, resultSchema } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { DETAIL_COLUMNS } from '../../core/matches/details.ts'
import type { Prisma } from '../../generated/prisma/client.ts'
import { pageOf } from '../../platform/database/paging.ts'

const HISTORY_PAGE_SIZE = 20

type Seats = Pick<Prisma.SeatFindManyArgs, 'where' | 'orderBy'>

/** What anyone may see of a player's past. */
export const listedDuels = (playerId: string): Seats => ({
  where: { playerId, shownAt: { not: null } },
  orderBy: [{ shownAt: 'desc' }, { matchId: 'desc' }],
})

/** What only they may, which has the unlisted ones too. */
export const ownDuels = (playerId: string): Seats => ({
  where: {
    playerId,
    match: {
      status: 'over',
      endedBy: { not: 'abort' },
      // A game master holds many seats, and has the table's own list of its encounters.
      NOT: { table: { is: { refereeId: playerId } } },
    },
  },
  orderBy: [{ match: { endedAt: 'desc' } }, { matchId: 'desc' }, { seat: 'asc' }],
})

/** The duels that were fought from these seats, the latest first. */
export async function readHistory(
  { db, store }: Needs<'db' | 'store'>,
  seats: Seats,
  page: number,
): Promise<History> {
  const { rows, more } = await pageOf(page, HISTORY_PAGE_SIZE, (range) =>
    db.seat.findMany({
      ...range,
      ...seats,
      include: {
        match: {
          select: {
            ...DETAIL_COLUMNS,
            discipline: true,
            endedAt: true,
            winner: true,
            endedBy: true,
            roundsPlayed: true,
          },
        },
      },
    }),
  )
  const described = await store.describe(rows.map(({ match, seat }) => ({ ...match, seat })))
  const duels = described.map(({ seat, endedAt, ...match }): PastDuel => {
    const { seats, stakes } = match.details
    const change = stakes.rated ? stakes.changes.find((each) => each.seat === seat) : undefined
    return {
      id: match.id,
      discipline: match.discipline,
      endedAt: endedAt?.toISOString() ?? '',
      seat,
      seats,
      rounds: match.roundsPlayed ?? 0,
      result: resultSchema.parse({ winner: match.winner, by: match.endedBy }),
      change: change ? change.after - change.before : null,
      voided: !stakes.rated && stakes.because === 'voided',
    }
  })
  return { duels, more }
}
