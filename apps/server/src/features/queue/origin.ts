import type { Stakes } from '@wandplay/protocol'
import { rankSchema } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import type { Origin } from '../../core/matches/origin.ts'
import type { RatingChange } from '../../generated/prisma/client.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { settle } from '../ladder/settle.ts'
import { releaseDuelists } from './aborts.ts'
import { assertFreeToPair, createLadderMatch } from './ladder-match.ts'

/** Later, whoever offered may have left, and would be blamed for a duel that they never saw. */
const RATED_REMATCH_MS = 5 * 60_000

function stakesOf(
  { ratedLeft, endedBy }: { ratedLeft: number | null; endedBy: string | null },
  changes: RatingChange[],
): Stakes {
  if (ratedLeft === null) return { rated: false, because: 'daily-limit' }
  if (endedBy === 'abort') return { rated: false, because: 'aborted' }
  if (changes.some(({ voids }) => voids)) return { rated: false, because: 'voided' }
  return {
    rated: true,
    left: ratedLeft,
    changes: changes.map((change) => ({
      seat: change.seat,
      before: Math.round(change.before),
      after: Math.round(change.after),
      rankBefore: rankSchema.parse(change.rankBefore),
      rankAfter: rankSchema.parse(change.rankAfter),
    })),
  }
}

/** A duel that the queue paired, or a rematch of one. */
export function ladderOrigin(parts: Needs<'db' | 'newMatches' | 'settings' | 'time'>): Origin {
  const { db, settings, time } = parts
  return {
    name: 'ladder',
    abortable: true,
    rematchWithinMs: RATED_REMATCH_MS,

    async describe(ids) {
      const select = { id: true, ratedLeft: true, endedBy: true }
      const rows = await db.match.findMany({ where: { id: { in: ids } }, select })
      // A duel under way must load even while the ledger is locked.
      const matchId = { in: rows.flatMap(({ id, endedBy }) => (endedBy ? id : [])) }
      const changes = matchId.in.length
        ? await db.ratingChange.findMany({ where: { matchId }, orderBy: { seat: 'asc' } })
        : []
      return rows.map((row) => {
        const own = changes.filter((change) => change.matchId === row.id)
        return { id: row.id, stakes: stakesOf(row, own) }
      })
    },

    async ended(tx, match, last) {
      const where = { id: match.charter.id, ratedLeft: { not: null } }
      const rated = (await tx.match.count({ where })) > 0
      await releaseDuelists(tx, match, last, rated)
      if (rated && match.result.by !== 'abort') {
        await settle(tx, settings, match, match.result, new Date(last.at))
      }
    },

    async rematch(tx, { discipline, endedAt }, players) {
      if (time.now() - Number(endedAt) > RATED_REMATCH_MS) {
        throw new Refusal('queue.too_late', 'It is too late for a rated rematch. Seek again.')
      }
      const ofBots = await assertFreeToPair(tx, parts, players)
      return () => createLadderMatch(tx, parts, discipline, players, ofBots)
    },

    // Its players may seek again meanwhile.
    setAside: (ladderMatchId) =>
      db.account.updateMany({ where: { ladderMatchId }, data: { ladderMatchId: null } }),
  }
}
