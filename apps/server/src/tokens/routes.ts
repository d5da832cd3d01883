import {
  apiTokensSchema,
  doneSchema,
  newApiTokenSchema,
  tokenParams,
  tokenRequest,
} from '@wandplay/protocol'
import type { App } from '../http/app.ts'
import { requireOwner } from '../players/identity.ts'
import { NEEDS_TOKEN } from '../reference/security.ts'
import type { Services } from '../services.ts'
import { listTokens, makeToken, revokeToken } from './tokens.ts'

export function tokenRoutes(app: App, services: Services) {
  app.post(
    '/api/me/tokens',
    {
      schema: {
        summary: 'Make an API token, which is shown this once',
        body: tokenRequest,
        response: { 200: newApiTokenSchema },
      },
    },
    async ({ headers, body }) =>
      makeToken(services, await requireOwner(services, headers), body.name),
  )

  app.get(
    '/api/me/tokens',
    {
      schema: {
        summary: 'List the caller’s API tokens',
        security: NEEDS_TOKEN,
        response: { 200: apiTokensSchema },
      },
    },
    async ({ headers }) => {
      const { id } = await requireOwner(services, headers)
      return { tokens: await listTokens(services.db, id) }
    },
  )

  app.delete(
    '/api/me/tokens/:id',
    {
      schema: {
        summary: 'Revoke an API token',
        params: tokenParams,
        response: { 200: doneSchema },
      },
    },
    async ({ headers, params }) => {
      const { id } = await requireOwner(services, headers)
      await revokeToken(services, id, params.id)
      return { ok: true } as const
    },
  )
}
