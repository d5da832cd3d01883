import { rankSchema } from '@wandplay/protocol'
import { DISCIPLINES, type Discipline, fields, rankOf } from '@wandplay/rules'
import { fromJson } from '../database/json.ts'
import type { Character } from '../generated/prisma/client.ts'

/** A character's sheets, by discipline. They have one for each that they have been given or fought in. */
export type Sheets = Record<string, unknown>

export const sheetsSchema = fields(
  Object.fromEntries(DISCIPLINES.map(({ id, campaign }) => [id, campaign.sheet.optional()])),
)

export const sheetsOf = (character: Character) => fromJson<Sheets>(character.sheets)

export const sheetOf = (character: Character, { id, campaign }: Discipline) =>
  campaign.sheet.parse(sheetsOf(character)[id] ?? {})

export const heldSheets = (character: Character) =>
  DISCIPLINES.filter(({ id }) => sheetsOf(character)[id] !== undefined).map((discipline) => ({
    discipline,
    sheet: sheetOf(character, discipline),
  }))

/** A character counts their whole record, as the article does. */
export const rankOfCharacter = (character: Character) =>
  rankOf({ ...character, recent: [] }, rankSchema.nullable().parse(character.diploma), 'whole')
