import { campaign as devices } from './devices/campaign.ts'
import { bestOf, isWand } from './devices/device.ts'
import type { Discipline } from './discipline.ts'

/** A character's sheets, by discipline. They have one for each that they have been given or fought in. */
export type Sheets = Record<string, unknown>

/** The sheet that a character plays a discipline with. */
export function sheetIn({ id, campaign }: Discipline, sheets: Sheets): unknown {
  const stored = campaign.sheet.parse(sheets[id] ?? {})
  const sheet = campaign.capped?.(stored) ?? stored
  if (id !== 'wizardly' || sheets.devices === undefined) return sheet
  // A personal wand is its owner's dueling wand. Without it, they make do with a school's.
  const wand = bestOf(devices.sheet.parse(sheets.devices).devices, isWand)
  return { ...(sheet as object), wand: wand?.plus ?? 0 }
}
