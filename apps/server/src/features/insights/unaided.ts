import { isFast } from '@wandplay/protocol'
import type { Db } from '../../platform/database/database.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'

/**
 * Refuses insights into a player who is in a rated duel: always to their opponent, and on a fast
 * clock to anyone who can know of it. A slow duel lasts too long to shut everyone out.
 */
export async function assertUnaided(db: Db, playerId: string, viewerId: string | undefined) {
  const duels = await db.match.findMany({
    where: { status: 'playing', ratedLeft: { not: null }, seats: { some: { playerId } } },
    select: { clock: true, listed: true, seats: { select: { playerId: true } } },
  })
  const aids = duels.some(({ clock, listed, seats }) => {
    const seated = seats.some((seat) => seat.playerId === viewerId)
    return isFast(clock) ? seated || listed : seated && viewerId !== playerId
  })
  if (aids) {
    throw new Refusal(
      'analysis.rated',
      'A rated duel is played unaided, so insights wait until it is over.',
    )
  }
}
