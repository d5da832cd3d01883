import { rankSchema, type Stakes } from '@wandplay/protocol'
import type { Core, Feature } from '../../core/core.ts'
import type { RatingChange } from '../../generated/prisma/client.ts'
import { inBatches } from '../../platform/database/batches.ts'
import { lockDuelists } from '../ladder/duelists.ts'
import { settle } from '../ladder/settle.ts'
import { refuseIfTooLate } from '../seasons/closing.ts'
import { admit, occupy, releasing } from './admission.ts'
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
  const changesIn = inBatches(async (ids: string[]) => {
    const where = { matchId: { in: ids } }
    const changes = await db.ratingChange.findMany({ where, orderBy: { seat: 'asc' } })
    return ids.map((id) => changes.filter(({ matchId }) => matchId === id))
  })
  return {
    rater: {
      assertLevel: (terms) => assertLevel(terms, settings),

      admit: (tx, duels) => admit(tx, duels, time.now()),
      occupy,
      summon: (id, player) => summon(core, id, player),

      async ended(tx, endings, counted) {
        const players = endings.flatMap(({ match }) => match.players).filter((id) => id !== null)
        const released = releasing(endings.map(({ match }) => match.charter.id))
        const duelists = await lockDuelists(tx, players)
        await refuseIfTooLate(tx, counted, time.now())
        await settle(tx, settings, duelists, counted, [released])
      },

      // Its players may seek again meanwhile.
      setAside: async (id) => db.$executeRaw(releasing([id])),

      outcome: async (id, ratedLeft) => stakesOf(ratedLeft, await changesIn(id)),
    },
  }
}
