import type { IncomingHttpHeaders } from 'node:http'
import {
  createdMatchSchema,
  emptyRequest,
  lobbySchema,
  matchParams,
  matchPath,
  matchRequest,
  type Player,
  recordSchema,
  viewSchema,
} from '@wandplay/protocol'
import { judgeSeat } from '@wandplay/rules/match'
import type { App } from '../http/app.ts'
import { linkBase } from '../http/origin.ts'
import { identify, requirePlayer } from '../players/identity.ts'
import type { Services } from '../services.ts'
import { botPlayerId } from './bots.ts'
import { createMatch, termsOf } from './create.ts'
import { readLobby } from './lobby.ts'
import { readRecord } from './record.ts'
import { offerRematch } from './rematch.ts'

export function matchRoutes(app: App, services: Services) {
  const { db, hall, audience, settings, time } = services
  const viewing = { params: matchParams, response: { 200: viewSchema } }

  const view = (id: string, viewer: Player | null, headers: IncomingHttpHeaders) =>
    hall.visit(id, (live) =>
      live.inTurn(() => audience.viewFor(live, viewer, linkBase(headers, settings))),
    )

  app.post(
    '/api/matches',
    { schema: { body: matchRequest, response: { 200: createdMatchSchema } } },
    async ({ headers, body }) => {
      const host = await requirePlayer(services, headers)
      const terms = termsOf(body)
      const bot = body.opponent === undefined ? null : botPlayerId(body.discipline, body.opponent)
      const bots = bot ? terms.setup.duelists.slice(1).map(() => bot) : []
      const id = await db.$transaction((tx) =>
        createMatch(tx, terms, [host.id, ...bots], time.now()),
      )
      if (bot) await hall.begin(id)
      return { id, url: linkBase(headers, settings) + matchPath(id) }
    },
  )

  app.get('/api/matches/:id', { schema: viewing }, async ({ headers, params }) =>
    view(params.id, await identify(services, headers), headers),
  )

  app.post(
    '/api/matches/:id/seats',
    { schema: { ...viewing, body: emptyRequest } },
    async ({ headers, params }) => {
      const player = await requirePlayer(services, headers)
      await hall.visit(params.id, (live) => live.submit((match) => judgeSeat(match, player.id)))
      return view(params.id, player, headers)
    },
  )

  app.post(
    '/api/matches/:id/rematch',
    { schema: { ...viewing, body: emptyRequest } },
    async ({ headers, params }) => {
      const player = await requirePlayer(services, headers)
      await offerRematch(services, params.id, player.id)
      return view(params.id, player, headers)
    },
  )

  app.get(
    '/api/matches/:id/record',
    { schema: { params: matchParams, response: { 200: recordSchema } } },
    ({ params }) => readRecord(db, params.id),
  )

  app.get('/api/lobby', { schema: { response: { 200: lobbySchema } } }, async ({ headers }) =>
    readLobby(services, await identify(services, headers)),
  )
}
