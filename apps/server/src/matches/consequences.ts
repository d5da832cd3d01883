import type { Result } from '@wandplay/rules'
import type { Entry, Match } from '@wandplay/rules/match'
import type { Tx } from '../database/database.ts'
import { settle } from '../ladder/settle.ts'
import { releaseDuelists } from '../queue/aborts.ts'
import type { Settings } from '../settings.ts'
import { markCharacters } from '../tables/aftermath.ts'

/** Whether its end reaches beyond the match, as a ladder duel's and an encounter's do. */
export const hasConsequences = ({ charter }: Match) => charter.abortable || Boolean(charter.referee)

/** Changes ratings, ranks and characters, in the transaction that stores the result. */
export async function recordConsequences(
  tx: Tx,
  settings: Settings,
  entry: Entry,
  after: Match,
  result: Result,
) {
  const endedAt = new Date(entry.at)
  const { ladder, ratedLeft, tableId } = await tx.match.findUniqueOrThrow({
    where: { id: after.charter.id },
    select: { ladder: true, ratedLeft: true, tableId: true },
  })
  // One that was called off unread leaves its characters as they came.
  if (tableId && after.lastState !== undefined)
    await markCharacters(tx, tableId, after, result, endedAt)
  if (!ladder) return
  await releaseDuelists(tx, after, entry)
  if (ratedLeft !== null && result.by !== 'abort')
    await settle(tx, settings, after, result, endedAt)
}
