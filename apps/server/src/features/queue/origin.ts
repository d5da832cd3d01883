import type { Needs } from '../../core/core.ts'
import type { Origin } from '../../core/matches/origin.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { lockDuelists } from '../ladder/duelists.ts'
import { countAborts } from './aborts.ts'
import { assertFreeToPair, ladderOccasion } from './ladder-match.ts'

/** Later, whoever offered may have left, and would be blamed for a duel that they never saw. */
const RATED_REMATCH_MS = 5 * 60_000

/** A duel that the queue paired, or a rematch of one. */
export const ladderOrigin = (parts: Needs<'newMatches' | 'settings' | 'time'>): Origin => ({
  name: 'ladder',
  abortable: true,
  rematchWithinMs: RATED_REMATCH_MS,
  ended: countAborts,

  async rematch(tx, { discipline, endedAt }, players) {
    if (parts.time.now() - Number(endedAt) > RATED_REMATCH_MS) {
      throw new Refusal('queue.too_late', 'It is too late for a rated rematch. Seek again.')
    }
    const ofBots = assertFreeToPair(await lockDuelists(tx, players), players, parts.time.now())
    return () =>
      parts.newMatches.pair(tx, { ...ladderOccasion(parts, discipline, ofBots), players })
  },
})
