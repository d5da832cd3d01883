import { type Result, verdictFor } from '@wandplay/rules'
import type { Match } from '@wandplay/rules/match'
import type { Tx } from '../../platform/database/database.ts'
import { markBereaved } from './loans.ts'
import { lockTable, saveSheets } from './locked-table.ts'

/** Writes an encounter's wounds and results to its characters, in the transaction that ends it. */
export async function markCharacters(
  tx: Tx,
  tableId: string,
  match: Match,
  result: Result,
  at: Date,
) {
  const { id, discipline } = match.charter
  const { campaign } = discipline
  const sides = discipline.sides(match.setup)
  await lockTable(tx, tableId)
  const seats = await tx.seat.findMany({ where: { matchId: id }, include: { character: true } })

  for (const { seat, character } of seats) {
    if (!character) continue
    await saveSheets(tx, character, { [discipline.id]: campaign.sheetAfter(match.lastState, seat) })
    if (!campaign.formal || result.by === 'adjourned' || result.by === 'abort') continue
    const tally = `${verdictFor(result, sides[seat])}s` as const
    await tx.character.update({ where: { id: character.id }, data: { [tally]: { increment: 1 } } })
  }
  await markBereaved(tx, tableId, at)
}
