import { FLAGSHIP } from '@wandplay/rules'
import type { Core, Feature } from '../../core/core.ts'
import { accountNamed } from '../../core/players/names.ts'
import type { CallRequest } from '../../platform/http/routes.ts'
import { amend, recount, schedule, scrap } from './acts.ts'
import { seasonKeeper } from './keeping.ts'
import { currentSeasonId, listSeasons, listTrophies, readSeason, stateOfSeasons } from './view.ts'

const KEEP_SEASONS_MS = 5000

type Asking = Pick<CallRequest<'GET /api/seasons'>, 'asker' | 'leaveGate' | 'caller'>

/** Seasons, counted from the ladder's ledger. A duel's ending writes nothing for them. */
export function seasonsFeature(core: Core): Feature {
  const { db, chores, news, gate } = core
  const keep = seasonKeeper(core)
  chores.every(KEEP_SEASONS_MS, 'keep the seasons', keep)
  news.compare('seasons', () => stateOfSeasons(core))

  /** Answers from tables that are up to date. The count is made once for all who wait for it. */
  async function afresh<T>(request: Asking, answer: () => Promise<T>) {
    request.leaveGate()
    await keep()
    const leave = await gate.enter(request.asker)
    return answer().finally(leave)
  }
  const show = (request: Asking, id: string, page = 1) =>
    afresh(request, () => readSeason(core, id, page, request.caller?.id))

  return {
    routes: {
      'GET /api/seasons': (request) => afresh(request, () => listSeasons(core, request.query.page)),
      'GET /api/seasons/current': (request) =>
        afresh(request, async () => {
          const id = await currentSeasonId(core, request.query.discipline ?? FLAGSHIP.id)
          return { season: id ? await readSeason(core, id, 1, request.caller?.id) : null }
        }),
      'GET /api/seasons/:id': (request) => show(request, request.params.id, request.query.page),
      'GET /api/players/:name/season-trophies': async ({ params, query }) =>
        listTrophies(core, (await accountNamed(db, params.name)).playerId, query.page),

      'POST /api/admin/seasons': async (request) =>
        show(request, await schedule(core, { adminId: request.caller.id }, request.body)),
      async 'PATCH /api/admin/seasons/:id'(request) {
        const { caller, params, body } = request
        await afresh(request, () => amend(core, { adminId: caller.id }, params.id, body))
        return show(request, params.id)
      },
      'DELETE /api/admin/seasons/:id': (request) =>
        afresh(request, () => scrap(db, { adminId: request.caller.id }, request.params.id)),
      async 'POST /api/admin/seasons/:id/recount'(request) {
        const { caller, params, body } = request
        await afresh(request, () => recount(core, { ...body, adminId: caller.id }, params.id))
        return show(request, params.id)
      },
    },
    players: {
      keys: ['Standing.playerId'],
      include: { standings: { include: { season: { select: { name: true } } } } },
    },
  }
}
