import {
  createdMatchSchema,
  emptyRequest,
  lobbySchema,
  matchParams,
  matchPath,
  matchRequest,
  type Player,
  recordSchema,
  seatRequest,
  takenSeatSchema,
  viewSchema,
} from '@wandplay/protocol'
import type { FastifyReply } from 'fastify'
import { type App, sendJson } from '../http/app.ts'
import { linkBase } from '../http/origin.ts'
import { identify, requirePlayer } from '../players/identity.ts'
import type { Services } from '../services.ts'
import { jsonOf } from '../workers/written.ts'
import { declineChallenge, hostMatch, takeSeat } from './challenges.ts'
import { lobbyReader } from './lobby.ts'
import { readRecord } from './record.ts'
import { offerRematch } from './rematch.ts'

const ACTS = {
  decline: { act: declineChallenge, summary: 'Turn down a challenge by name' },
  rematch: { act: offerRematch, summary: 'Offer or accept a rematch' },
}

export function matchRoutes(app: App, services: Services) {
  const { hall, audience, settings } = services
  const viewing = { params: matchParams, response: { 200: viewSchema } }

  const readLobby = lobbyReader(services)

  async function view(id: string, viewer: Player | null, reply: FastifyReply) {
    const { headers, asker } = reply.request
    const json = await hall.visit(id, (live) =>
      live.readWhole(asker, () =>
        jsonOf(audience.viewFor(live, viewer, linkBase(headers, settings))),
      ),
    )
    return sendJson(reply, json)
  }

  app.post(
    '/api/matches',
    {
      schema: {
        summary: 'Make a match, with the caller in seat 0',
        body: matchRequest,
        response: { 200: createdMatchSchema },
      },
    },
    async ({ headers, body, address }) => {
      const host = await requirePlayer(services, headers)
      const id = await hostMatch(services, host, body, address)
      return { id, url: linkBase(headers, settings) + matchPath(id) }
    },
  )

  app.get(
    '/api/matches/:id',
    {
      schema: {
        summary: 'Read the caller’s view of a match',
        description: 'The manual’s protocol.md explains every field.',
        ...viewing,
      },
    },
    async ({ headers, params }, reply) => view(params.id, await identify(services, headers), reply),
  )

  app.post(
    '/api/matches/:id/seats',
    {
      schema: {
        summary: 'Take a seat',
        params: matchParams,
        body: seatRequest,
        response: { 200: takenSeatSchema },
      },
    },
    async ({ headers, params, body }) => {
      const player = await requirePlayer(services, headers)
      return { seat: await takeSeat(services, params.id, player, body.seat) }
    },
  )

  for (const [path, { act, summary }] of Object.entries(ACTS)) {
    app.post(
      `/api/matches/:id/${path}`,
      { schema: { summary, ...viewing, body: emptyRequest } },
      async ({ headers, params }, reply) => {
        const player = await requirePlayer(services, headers)
        await act(services, params.id, player)
        return view(params.id, player, reply)
      },
    )
  }

  app.get(
    '/api/matches/:id/record',
    {
      schema: {
        summary: 'Read a finished match’s signed record',
        description:
          'The manual’s protocol.md explains every field, and how to check it. Its `script` is a duel script.',
        params: matchParams,
        response: { 200: recordSchema },
      },
    },
    async ({ params, headers, asker }, reply) => {
      const viewer = await identify(services, headers)
      return sendJson(reply, await readRecord(services, asker, params.id, viewer?.id))
    },
  )

  app.get(
    '/api/lobby',
    {
      schema: {
        summary: 'List duels under way, and the caller’s own',
        response: { 200: lobbySchema },
      },
    },
    async ({ headers, leaveGate }, reply) =>
      sendJson(reply, await readLobby(await identify(services, headers), leaveGate)),
  )
}
