import { rankSchema, type Stakes } from '@wandplay/protocol'
import type { Core, Feature } from '../../core/core.ts'
import type { RatingChange } from '../../generated/prisma/client.ts'
import { lockDuelists } from '../ladder/ratings.ts'
import { settle } from '../ladder/settle.ts'
import { assertEligible, occupy, ratedLeft, release } from './admission.ts'
import { assertLevel } from './level.ts'
import { summon } from './summons.ts'

function stakesOf(left: number, changes: RatingChange[]): Stakes {
  if (changes.length === 0) return { rated: false, because: 'unplayed' }
  if (changes.some(({ voids }) => voids)) return { rated: false, because: 'voided' }
  return {
    rated: true,
    left,
    changes: changes.map((change) => ({
      seat: change.seat,
      before: Math.round(change.before),
      after: Math.round(change.after),
      rankBefore: rankSchema.parse(change.rankBefore),
      rankAfter: rankSchema.parse(change.rankAfter),
    })),
  }
}

/** What makes a match rated, whether a challenge, the queue or a tournament made it. */
export function ratedFeature(core: Core): Feature {
  const { db, settings, time } = core
  return {
    rater: {
      assertLevel: (terms) => assertLevel(terms, settings),

      async admit(tx, id, players) {
        await assertEligible(tx, players)
        return ratedLeft(tx, id, players, time.now())
      },

      occupy,
      summon: (id, player) => summon(core, id, player),

      async ended(tx, match, at, counts) {
        const players = match.players.filter((id) => id !== null)
        await (counts ? settle(tx, settings, match, match.result, at) : lockDuelists(tx, players))
        await release(tx, match.charter.id)
      },

      // Its players may seek again meanwhile.
      setAside: (id) => release(db, id),

      async outcomes(matches) {
        const where = { matchId: { in: matches.map(({ id }) => id) } }
        const changes = await db.ratingChange.findMany({ where, orderBy: { seat: 'asc' } })
        const own = (id: string) => changes.filter(({ matchId }) => matchId === id)
        return new Map(matches.map(({ id, ratedLeft }) => [id, stakesOf(ratedLeft, own(id))]))
      },
    },
  }
}
