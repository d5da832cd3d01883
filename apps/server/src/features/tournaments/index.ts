import type { TournamentActName } from '@wandplay/protocol'
import { TOURNAMENT_ACTS } from '@wandplay/protocol'
import type { Core, Feature } from '../../core/core.ts'
import { SWEEP_MS } from '../../core/matches/sweep.ts'
import { isAdmin } from '../../core/players/identity.ts'
import { accountNamed } from '../../core/players/names.ts'
import type { CallRequest, Routes } from '../../platform/http/routes.ts'
import { act, leaveEveryTournament } from './acts.ts'
import { readFixture } from './fixtures.ts'
import { handOverEntries, tournamentObstacles, tournamentsOf, unfinishedOf } from './merging.ts'
import { openTournament } from './opening.ts'
import { tournamentOrigin } from './origin.ts'
import { NOTE_MS, noteUptime } from './outages.ts'
import { moveTournamentsOn, SCHEDULE_MS, sweepTournaments } from './scheduler.ts'
import { listTournaments, trophiesOf, viewReader } from './view.ts'

/** Knockouts, Swiss events and leagues. */
export function tournamentsFeature(core: Core): Feature {
  const { db, chores, news } = core
  chores.every(SCHEDULE_MS, 'move tournaments on', () => moveTournamentsOn(core))
  chores.every(NOTE_MS, 'note that tournaments are kept', () => noteUptime(core))
  chores.every(SWEEP_MS, 'sweep tournaments', () => sweepTournaments(core))

  const readView = viewReader(core)
  function show(id: string, request: { leaveGate(): void; linkBase: string }) {
    // It is read once for all who ask, so waiting for it costs nothing.
    request.leaveGate()
    return readView(id, request.linkBase)
  }

  const acts = (Object.keys(TOURNAMENT_ACTS) as TournamentActName[]).map((name) => [
    `POST /api/tournaments/:id/${name}`,
    async (request: CallRequest<`POST /api/tournaments/:id/${typeof name}`>) => {
      const { caller: player, params, body } = request
      await act(core, params.id, { player, admin: await isAdmin(db, player) }, name, body)
      return show(params.id, request)
    },
  ])

  return {
    routes: {
      ...(Object.fromEntries(acts) as Routes),
      'GET /api/tournaments': ({ caller, query }) => listTournaments(db, caller, query.page),
      'POST /api/tournaments': async (request) =>
        show(await openTournament(core, request.caller, request.body), request),
      'GET /api/tournaments/:id': (request) => show(request.params.id, request),
      'GET /api/matches/:id/fixture': ({ params, asker }) => readFixture(core, asker, params.id),
      'GET /api/players/:name/trophies': async ({ params, query }) =>
        trophiesOf(db, (await accountNamed(db, params.name)).playerId, query.page),
    },
    events: {
      attend: async (socket, { tournament }) =>
        news.subscribe(socket, tournament ? [`tournament:${tournament}`] : [], 'tournament:'),
    },
    origin: tournamentOrigin(core),
    players: {
      keys: ['Tournament.organiserId', 'Tournament.winnerId', 'Entrant.playerId'],
      include: {
        organised: { select: { id: true, name: true, description: true, status: true } },
        entries: { omit: { id: true, playerId: true } },
      },
      leave: (player, why) =>
        leaveEveryTournament(core, player, why === 'banned' ? 'removed' : 'withdrew'),
      belongings: async (id) => ({
        tournaments: (await tournamentsOf(db, id)).map(({ name }) => name),
      }),
      obstacles: tournamentObstacles,
      merge: handOverEntries,
      async changed(playerId) {
        for (const { id } of await unfinishedOf(db, playerId)) news.publish(`tournament:${id}`)
      },
      idleGuest: { entries: { none: {} } },
    },
  }
}
