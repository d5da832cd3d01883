import type { IncomingHttpHeaders } from 'node:http'
import {
  actsQuery,
  actsSchema,
  banRequest,
  diplomaRequest,
  dismissalRequest,
  doneSchema,
  matchParams,
  newNameRequest,
  playerIdParams,
  playerParams,
  reportsSchema,
  voidRequest,
} from '@wandplay/protocol'
import { accountNamed } from '../accounts/names.ts'
import { personWithId } from '../conduct/acts.ts'
import type { App } from '../http/app.ts'
import { requireOwner } from '../players/identity.ts'
import { NEEDS_TOKEN } from '../reference/security.ts'
import { Refusal } from '../refusal.ts'
import type { Services } from '../services.ts'
import { ban, grantDiploma, isAdmin, readActs, rename, voidMatch, type Warrant } from './acts.ts'
import { dismissReports, readReports } from './reports.ts'

const response = { 200: doneSchema }

export function adminRoutes(app: App, services: Services) {
  async function requireAdmin(headers: IncomingHttpHeaders) {
    const caller = await requireOwner(services, headers)
    if (await isAdmin(services.db, caller)) return caller.id
    throw new Refusal(403, 'admin.required', 'Only an administrator can do that.')
  }

  async function warranted(
    { headers, body }: { headers: IncomingHttpHeaders; body: { reason?: string | undefined } },
    act: (by: Warrant) => Promise<void>,
  ) {
    await act({ adminId: await requireAdmin(headers), reason: body.reason })
    return { ok: true } as const
  }

  app.post(
    '/api/admin/players/:name/diploma',
    {
      schema: {
        summary: 'Grant a diploma, or take it back',
        params: playerParams,
        body: diplomaRequest,
        response,
      },
    },
    (request) =>
      warranted(request, (by) =>
        grantDiploma(services, by, request.params.name, request.body.rank),
      ),
  )

  app.post(
    '/api/admin/players/:name/name',
    {
      schema: {
        summary: 'Rename an account',
        params: playerParams,
        body: newNameRequest,
        response,
      },
    },
    (request) =>
      warranted(request, async (by) => {
        const { player } = await accountNamed(services.db, request.params.name)
        await rename(services, by, player, request.body.name)
      }),
  )

  app.post(
    '/api/admin/players/:name/ban',
    {
      schema: {
        summary: 'Ban an account, or lift the ban',
        params: playerParams,
        body: banRequest,
        response,
      },
    },
    (request) =>
      warranted(request, (by) => ban(services, by, request.params.name, request.body.banned)),
  )

  app.post(
    '/api/admin/matches/:id/void',
    {
      schema: { summary: 'Void a rated result', params: matchParams, body: voidRequest, response },
    },
    (request) => warranted(request, (by) => voidMatch(services, by, request.params.id)),
  )

  app.get(
    '/api/admin/acts',
    {
      schema: {
        summary: 'Read the log of administrators’ acts',
        security: NEEDS_TOKEN,
        querystring: actsQuery,
        response: { 200: actsSchema },
      },
    },
    async ({ headers, query }) => {
      await requireAdmin(headers)
      return readActs(services.db, query.page)
    },
  )

  app.get(
    '/api/admin/reports',
    {
      schema: {
        summary: 'List the open reports, by player',
        security: NEEDS_TOKEN,
        querystring: actsQuery,
        response: { 200: reportsSchema },
      },
    },
    async ({ headers, query }) => {
      await requireAdmin(headers)
      return readReports(services.db, query.page)
    },
  )

  app.post(
    '/api/admin/reports/:id/name',
    {
      schema: {
        summary: 'Rename a reported guest or account',
        params: playerIdParams,
        body: newNameRequest,
        response,
      },
    },
    (request) =>
      warranted(request, async (by) =>
        rename(services, by, await personWithId(services.db, request.params.id), request.body.name),
      ),
  )

  app.post(
    '/api/admin/reports/:id/dismiss',
    {
      schema: {
        summary: 'Dismiss the reports of a player',
        params: playerIdParams,
        body: dismissalRequest,
        response,
      },
    },
    (request) => warranted(request, (by) => dismissReports(services.db, by, request.params.id)),
  )
}
