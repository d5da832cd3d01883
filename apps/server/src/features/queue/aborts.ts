import type { Ending } from '../../core/matches/origin.ts'
import type { Tx } from '../../platform/database/database.ts'

const FREE_ABORTS = 2
const MINUTE = 60_000

/** Anyone may be called away twice. Then the wait starts at a minute and doubles, up to an hour. */
const waitAfter = (abortsInRow: number) =>
  abortsInRow <= FREE_ABORTS ? 0 : Math.min(60, 2 ** (abortsInRow - FREE_ABORTS - 1)) * MINUTE

/** Keeps whoever walks away from duels out of the queue for a while. Their accounts are locked. */
export async function countAborts(tx: Tx, endings: readonly Ending[]) {
  const fought = endings.flatMap(({ match, last }) => (last.type === 'abort' ? [] : match.players))
  await tx.$executeRaw`
    UPDATE "Account" SET "abortsInRow" = 0
    WHERE "playerId" = ANY (${fought}::text[]) AND "abortsInRow" > 0`
  for (const ending of endings) await blame(tx, ending)
}

async function blame(tx: Tx, { match: { charter, players }, last }: Ending) {
  if (last.type !== 'abort') return
  // Past the daily limit a duel is not what its players asked for, and they may turn it down.
  if (await tx.match.count({ where: { id: charter.id, ratedLeft: null } })) return
  const blamed = { playerId: { in: last.blame.flatMap((seat) => players[seat] ?? []) } }
  for (const { playerId, abortsInRow: before } of await tx.account.findMany({ where: blamed })) {
    const abortsInRow = before + 1
    const queueOpensAt = new Date(last.at + waitAfter(abortsInRow))
    await tx.account.update({ where: { playerId }, data: { abortsInRow, queueOpensAt } })
  }
}
