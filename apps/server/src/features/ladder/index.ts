import { FLAGSHIP } from '@wandplay/rules'
import type { Core, Feature } from '../../core/core.ts'
import { accountNamed } from '../../core/players/names.ts'
import { saveAs } from '../../platform/http/routes.ts'
import { ladderCsv } from './csv.ts'
import { withRanks } from './equip.ts'
import { listedDuels, ownDuels, readHistory } from './history.ts'
import { readLadder } from './ladder.ts'
import { readProfile } from './profile.ts'
import { setListed } from './ratings.ts'

/** Ratings, ranks and profiles. */
export function ladderFeature(core: Core): Feature {
  const { db, limits } = core
  return {
    routes: {
      'GET /api/ladder': ({ query }) =>
        readLadder(core, { ...query, discipline: query.discipline ?? FLAGSHIP.id }),
      async 'GET /api/ladder.csv'(
        { query: { discipline = FLAGSHIP.id, bots }, address, asker },
        reply,
      ) {
        await limits.spend('ladders', address)
        saveAs(reply, `ladder-${discipline}${bots ? '-bots' : ''}.csv`)
        return ladderCsv(core, asker, discipline, bots)
      },
      'GET /api/players/:name': ({ params, query, caller, asker }) =>
        readProfile(core, asker, params.name, query.discipline ?? FLAGSHIP.id, caller),
      'GET /api/players/:name/duels': async ({ params, query }) =>
        readHistory(core, listedDuels((await accountNamed(db, params.name)).playerId), query),
      'GET /api/me/duels': ({ caller, query }) => readHistory(core, ownDuels(caller.id), query),
    },
    equip: withRanks(core),
    players: {
      keys: ['Rating.playerId'],
      export: async (playerId) => ({
        ratingChanges: await db.ratingChange.findMany({
          where: { playerId },
          orderBy: { id: 'asc' },
        }),
      }),
      ban: (tx, playerId, banned) => setListed(tx, playerId, !banned),
      delete: (tx, playerId) => setListed(tx, playerId, false),
    },
  }
}
