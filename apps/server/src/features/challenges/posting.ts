import type { MatchRequest, Player } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import type { Terms } from '../../core/matches/charter.ts'
import { seatedIn } from '../../core/matches/origin.ts'
import type { Tx } from '../../platform/database/database.ts'
import { accountRequired, invalid, Refusal } from '../../platform/runtime/refusal.ts'

export const MAX_POSTINGS = 5

export function assertPostable(host: Player, { invite, opponent }: MatchRequest, terms: Terms) {
  if (host.kind !== 'account') throw accountRequired('Posting on the board needs an account.')
  if (invite || opponent)
    throw invalid('posted: a challenge on the board is open to anyone, so it names no opponent')
  if (!terms.listed)
    throw invalid('posted: a challenge on the board is seen by all, so it must be listed')
  if (terms.setup.duelists.length > 2) {
    throw invalid(
      'posted: a challenge on the board is for two, so share a link to fill several seats',
    )
  }
}

/** The one place where a challenge goes on the board, in the transaction that stores it. */
export async function post(tx: Tx, { limits }: Needs<'limits'>, id: string, host: Player) {
  await tx.$executeRaw`SELECT FROM "Account" WHERE "playerId" = ${host.id} FOR NO KEY UPDATE`
  const others = await tx.match.count({
    where: { id: { not: id }, status: 'open', posted: true, ...seatedIn(host.id) },
  })
  if (others >= MAX_POSTINGS) {
    const message = `You have ${MAX_POSTINGS} challenges on the board. Withdraw one first.`
    throw new Refusal('limit.postings', message)
  }
  await limits.spend('postings', host.id)
}
