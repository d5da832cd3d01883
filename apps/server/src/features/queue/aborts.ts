import type { Entry, Match } from '@wandplay/rules/match'
import type { Tx } from '../../platform/database/database.ts'

const FREE_ABORTS = 2
const MINUTE = 60_000

/** Anyone may be called away twice. Then the wait starts at a minute and doubles, up to an hour. */
const waitAfter = (abortsInRow: number) =>
  abortsInRow <= FREE_ABORTS ? 0 : Math.min(60, 2 ** (abortsInRow - FREE_ABORTS - 1)) * MINUTE

/** Keeps whoever walks away from duels out of the queue for a while. Their accounts are locked. */
export async function countAborts(tx: Tx, { charter, players }: Match, last: Entry) {
  if (last.type !== 'abort') {
    const where = { playerId: { in: players.filter((id) => id !== null) }, abortsInRow: { gt: 0 } }
    return void (await tx.account.updateMany({ where, data: { abortsInRow: 0 } }))
  }
  // Past the daily limit a duel is not what its players asked for, and they may turn it down.
  if (await tx.match.count({ where: { id: charter.id, ratedLeft: null } })) return
  const blamed = { playerId: { in: last.blame.flatMap((seat) => players[seat] ?? []) } }
  for (const { playerId, abortsInRow: before } of await tx.account.findMany({ where: blamed })) {
    const abortsInRow = before + 1
    const queueOpensAt = new Date(last.at + waitAfter(abortsInRow))
    await tx.account.update({ where: { playerId }, data: { abortsInRow, queueOpensAt } })
  }
}
