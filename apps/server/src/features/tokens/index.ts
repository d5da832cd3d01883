import type { Core, Feature } from '../../core/core.ts'
import { listTokens, makeToken, revokeToken } from './tokens.ts'

/** API tokens, for programs. */
export function tokensFeature(core: Core): Feature {
  return {
    routes: {
      'POST /api/me/tokens': ({ caller, body }) => makeToken(core, caller, body.name),
      'GET /api/me/tokens': async ({ caller }) => ({
        tokens: await listTokens(core.db, caller.id),
      }),
      'DELETE /api/me/tokens/:id': ({ caller, params }) => revokeToken(core, caller.id, params.id),
    },
  }
}
