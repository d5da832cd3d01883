import { DISCIPLINES } from '@wandplay/rules'
import type { Character } from '../../generated/prisma/client.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { type LockedTable, saveSheets } from './locked-table.ts'
import { type Sheets, sheetOf, sheetsOf } from './sheets.ts'

/** Carries a new name over to the sheets of others, such as one who has borrowed from its bearer. */
export async function spreadName(locked: LockedTable, { id, name: from }: Character, to: string) {
  const others = locked.table.characters.filter((each) => each.id !== id)
  // A sheet that has the old name may mean a namesake, who keeps it.
  const disciplines = DISCIPLINES.filter(
    (discipline) => !others.some((each) => each.name === from && sheetsOf(each)[discipline.id]),
  )
  // Most sheets do not have the name anywhere, and need not be parsed.
  const written = JSON.stringify(from).toLowerCase()
  for (const other of others.filter(({ sheets }) => `${sheets}`.toLowerCase().includes(written))) {
    const changed: Sheets = {}
    for (const discipline of disciplines) {
      const sheet = discipline.campaign.renaming?.(sheetOf(other, discipline), from, to)
      if (sheet) changed[discipline.id] = sheet
    }
    if (Object.keys(changed).length === 0) continue
    // The encounter's end would write the old name back.
    if (locked.isFighting(other.id)) {
      const message = `${other.name} has something of ${from}’s in the encounter. End it before you change the name.`
      throw new Refusal('table.busy', message)
    }
    await saveSheets(locked.tx, other, changed)
  }
}
