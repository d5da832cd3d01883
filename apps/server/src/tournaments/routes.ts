import {
  playerParams,
  TOURNAMENT_ACTS,
  type TournamentActName,
  tournamentListSchema,
  tournamentParams,
  tournamentRequest,
  tournamentSchema,
  trophiesSchema,
} from '@wandplay/protocol'
import type { FastifyReply } from 'fastify'
import { accountNamed } from '../accounts/names.ts'
import { isAdmin } from '../admin/acts.ts'
import { type App, sendJson } from '../http/app.ts'
import { linkBase } from '../http/origin.ts'
import { identify, requirePlayer } from '../players/identity.ts'
import type { Services } from '../services.ts'
import { act } from './acts.ts'
import { openTournament } from './opening.ts'
import { listTournaments, trophiesOf, viewReader } from './view.ts'

const SUMMARIES: Record<TournamentActName, string> = {
  join: 'Sign up for a tournament',
  withdraw: 'Withdraw from a tournament',
  start: 'Start a tournament (organiser)',
  remove: 'Remove an entrant (organiser)',
  cancel: 'Cancel a tournament (organiser)',
}

export function tournamentRoutes(app: App, services: Services) {
  const { db, settings } = services
  const answer = tournamentSchema
  const readView = viewReader(services)
  async function sendView(reply: FastifyReply, id: string) {
    reply.request.leaveGate()
    return sendJson(reply, await readView(id, linkBase(reply.request.headers, settings)))
  }

  app.get(
    '/api/tournaments',
    { schema: { summary: 'List tournaments', response: { 200: tournamentListSchema } } },
    async ({ headers }) => listTournaments(db, await identify(services, headers)),
  )

  app.post(
    '/api/tournaments',
    {
      schema: {
        summary: 'Open a tournament, with the caller as its organiser',
        body: tournamentRequest,
        answer,
      },
    },
    async ({ headers, body }, reply) =>
      sendView(reply, await openTournament(services, await requirePlayer(services, headers), body)),
  )

  app.get(
    '/api/tournaments/:id',
    {
      schema: {
        summary: 'Read a tournament’s entrants, rounds and standings',
        params: tournamentParams,
        answer,
      },
    },
    ({ params }, reply) => sendView(reply, params.id),
  )

  for (const name of Object.keys(TOURNAMENT_ACTS) as TournamentActName[]) {
    app.post(
      `/api/tournaments/:id/${name}`,
      {
        schema: {
          summary: SUMMARIES[name],
          params: tournamentParams,
          body: TOURNAMENT_ACTS[name],
          answer,
        },
      },
      async ({ params, headers, body }, reply) => {
        const player = await requirePlayer(services, headers)
        await act(services, params.id, { player, admin: await isAdmin(db, player) }, name, body)
        return sendView(reply, params.id)
      },
    )
  }

  app.get(
    '/api/players/:name/trophies',
    {
      schema: {
        summary: 'List the tournaments that an account has won',
        params: playerParams,
        response: { 200: trophiesSchema },
      },
    },
    async ({ params }) => trophiesOf(db, (await accountNamed(db, params.name)).playerId),
  )
}
