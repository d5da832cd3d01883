import { type Discipline, type Note, type Result, verdictFor } from '@wandplay/rules'
import type { Match } from '@wandplay/rules/match'
import type { Tx } from '../../platform/database/database.ts'
import { asJson } from '../../platform/database/json.ts'
import { lockTable, saveSheets } from './locked-table.ts'
import { sheetOf, sheetsOf } from './sheets.ts'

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
  await markBereaved(tx, tableId, discipline, at)
}

/** Carries a death over to the sheets of others, such as one who had borrowed from the dead. */
export async function markBereaved(tx: Tx, tableId: string, discipline: Discipline, at: Date) {
  const { id, campaign } = discipline
  if (!campaign.bereave) return
  const company = (await tx.character.findMany({ where: { tableId } }))
    .filter((character) => sheetsOf(character)[id] !== undefined)
    .map((character) => ({
      character,
      name: character.name,
      sheet: sheetOf(character, discipline),
    }))
  for (const each of company) {
    const loss = campaign.bereave(each.sheet, company)
    if (!loss) continue
    await saveSheets(tx, each.character, { [id]: loss.sheet })
    const note: Note = { kind: 'bereavement', discipline: id, name: each.name, facts: loss.facts }
    const secret = each.character.npc
    await tx.tableNote.create({ data: { tableId, at, content: asJson(note), secret } })
  }
}
