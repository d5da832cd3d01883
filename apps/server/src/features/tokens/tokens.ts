import { API_TOKEN_PREFIX, type ApiToken, MAX_API_TOKENS } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { badToken } from '../../core/players/identity.ts'
import { endSessions } from '../../core/players/sessions.ts'
import type { Tx } from '../../platform/database/database.ts'
import type { Caller } from '../../platform/http/caller.ts'
import { hashOf, newId, newSecret } from '../../platform/runtime/ids.ts'
import { accountRequired, Refusal } from '../../platform/runtime/refusal.ts'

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

export function makeToken({ db }: Needs<'db'>, { id: playerId, session }: Caller, name: string) {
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
      throw new Refusal('limit.tokens', message)
    }
    const [id, token] = [newId(), API_TOKEN_PREFIX + newSecret(32)]
    const { createdAt } = await tx.session.create({
      data: { tokenHash: hashOf(token), playerId, tokenId: id, label: name },
    })
    return { id, name, createdAt: createdAt.toISOString(), token }
  })
}

export async function revokeToken(
  { db, outbox }: Needs<'db' | 'outbox'>,
  playerId: string,
  tokenId: string,
) {
  const where = { playerId, tokenId }
  if ((await db.session.count({ where })) === 0) {
    throw new Refusal('token.not_found', 'You have no such token. It may be revoked already.')
  }
  await endSessions(outbox, where)
}
