import { rankSchema } from '@wandplay/protocol'
import {
  DISCIPLINES,
  type Discipline,
  describeIssue,
  fields,
  firstIssue,
  rankOf,
} from '@wandplay/rules'
import type { Character } from '../../generated/prisma/client.ts'
import { fromJson } from '../../platform/database/json.ts'
import { invalid } from '../../platform/runtime/refusal.ts'

/** A character's sheets, by discipline. They have one for each that they have been given or fought in. */
export type Sheets = Record<string, unknown>

const sheetsSchema = fields(
  Object.fromEntries(DISCIPLINES.map(({ id, campaign }) => [id, campaign.sheet.optional()])),
)

/** They are text where a whole table's were read at once. */
export const sheetsOf = ({ sheets }: Character): Sheets =>
  typeof sheets === 'string' ? JSON.parse(sheets) : fromJson(sheets)

export const sheetOf = (character: Character, { id, campaign }: Discipline) =>
  campaign.sheet.parse(sheetsOf(character)[id] ?? {})

export function heldSheets(character: Character) {
  const sheets = sheetsOf(character)
  return DISCIPLINES.filter(({ id }) => sheets[id] !== undefined).map((discipline) => ({
    discipline,
    sheet: discipline.campaign.sheet.parse(sheets[discipline.id]),
  }))
}

/** A character counts their whole record, as the article does. */
export const rankOfCharacter = (character: Character) =>
  rankOf({ ...character, recent: [] }, rankSchema.nullable().parse(character.diploma), 'whole')

export function readSheets(input: unknown, path: PropertyKey[]) {
  const parsed = sheetsSchema.safeParse(input)
  if (parsed.success) return parsed.data
  const issue = firstIssue(parsed.error)
  throw invalid(describeIssue({ path: [...path, 'sheets', ...issue.path], message: issue.message }))
}
