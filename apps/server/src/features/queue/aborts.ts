import type { Entry, Match } from '@wandplay/rules/match'
import type { Tx } from '../../platform/database/database.ts'
import { lockLadder } from '../ladder/ratings.ts'

const FREE_ABORTS = 2
const MINUTE = 60_000

/** Anyone may be called away twice. Then the wait starts at a minute and doubles, up to an hour. */
const waitAfter = (abortsInRow: number) =>
  abortsInRow <= FREE_ABORTS ? 0 : Math.min(60, 2 ** (abortsInRow - FREE_ABORTS - 1)) * MINUTE

/** Lets the players of a finished ladder duel back into the queue, later if they walked away. */
export async function releaseDuelists(
  tx: Tx,
  { charter, players }: Match,
  last: Entry,
  rated: boolean,
) {
  await lockLadder(tx)
  const accounts = await tx.account.findMany({ where: { ladderMatchId: charter.id } })
  // Past the daily limit a duel is not what its players asked for, and they may turn it down.
  const blame = last.type === 'abort' && rated ? last.blame : []
  for (const { playerId, abortsInRow } of accounts) {
    const blamed = blame.includes(players.indexOf(playerId))
    const record = blamed
      ? {
          abortsInRow: abortsInRow + 1,
          queueOpensAt: new Date(last.at + waitAfter(abortsInRow + 1)),
        }
      : { abortsInRow: last.type === 'abort' ? abortsInRow : 0 }
    await tx.account.update({ where: { playerId }, data: { ladderMatchId: null, ...record } })
  }
}
