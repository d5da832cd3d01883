import { API_TOKEN_PREFIX, type ApiToken, MAX_API_TOKENS } from '@wandplay/protocol'
import type { Tx } from '../database/database.ts'
import { newId, newSecret } from '../ids.ts'
import { badToken } from '../players/identity.ts'
import { type Caller, endSessions, hashOf } from '../players/sessions.ts'
import { accountRequired, Refusal } from '../refusal.ts'
import type { Services } from '../services.ts'

// An API token is a session with a name, so one look-up serves both.

export async function listTokens(db: Tx, playerId: string): Promise<ApiToken[]> {
  const sessions = await db.session.findMany({
    where: { playerId, tokenId: { not: null } },
    orderBy: { createdAt: 'asc' },
  })
  return sessions.flatMap(({ tokenId, label, createdAt }) =>
    tokenId && label ? { id: tokenId, name: label, createdAt: createdAt.toISOString() } : [],
  )
}

export function makeToken({ db }: Services, { id: playerId, session }: Caller, name: string) {
  return db.$transaction(async (tx) => {
    // The account's row is held against a second request, which would slip past the limit.
    if (
      !(await tx.$executeRaw`SELECT FROM "Account" WHERE "playerId" = ${playerId} FOR NO KEY UPDATE`)
    ) {
      throw accountRequired('An API token needs an account.')
    }
    // The session's is held so that whatever ends it finds this token too.
    if (
      !(await tx.$executeRaw`SELECT FROM "Session" WHERE "tokenHash" = ${session} FOR KEY SHARE`)
    ) {
      throw badToken()
    }
    if ((await listTokens(tx, playerId)).length >= MAX_API_TOKENS) {
      const message = `An account can have ${MAX_API_TOKENS} API tokens. Revoke one first.`
      throw new Refusal(409, 'limit.tokens', message)
    }
    const [id, token] = [newId(), API_TOKEN_PREFIX + newSecret(32)]
    const { createdAt } = await tx.session.create({
      data: { tokenHash: hashOf(token), playerId, tokenId: id, label: name },
    })
    return { id, name, createdAt: createdAt.toISOString(), token }
  })
}

export async function revokeToken(services: Services, playerId: string, tokenId: string) {
  const where = { playerId, tokenId }
  if ((await services.db.session.count({ where })) === 0) {
    throw new Refusal(404, 'token.not_found', 'You have no such token. It may be revoked already.')
  }
  await endSessions(services, where)
}
