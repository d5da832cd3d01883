import { isDeepStrictEqual } from 'node:util'
import { type Player, rankSchema } from '@wandplay/protocol'
import {
  DISCIPLINES,
  type Discipline,
  describeIssue,
  fields,
  firstIssue,
  rankOf,
  type Sheets,
  sheetIn,
} from '@wandplay/rules'
import type { Guise } from '@wandplay/rules/look'
import type { Character } from '../../generated/prisma/client.ts'
import { fromJson } from '../../platform/database/json.ts'
import { invalid } from '../../platform/runtime/refusal.ts'

export type Held = Character & { player: Player | null }

const sheetsSchema = fields(
  Object.fromEntries(DISCIPLINES.map(({ id, campaign }) => [id, campaign.sheet.optional()])),
)

/** They are text where a whole table's were read at once. */
export const sheetsOf = ({ sheets }: Character): Sheets =>
  typeof sheets === 'string' ? JSON.parse(sheets) : fromJson(sheets)

export const sheetOf = (character: Character, discipline: Discipline) =>
  sheetIn(discipline, sheetsOf(character))

export function heldSheets(character: Character) {
  const sheets = sheetsOf(character)
  return DISCIPLINES.filter(({ id }) => sheets[id] !== undefined).map((discipline) => ({
    discipline,
    sheet: sheetIn(discipline, sheets),
  }))
}

export const guiseOf = ({ guise }: Character) => fromJson<Guise | null>(guise) ?? undefined

/** A character counts their whole record, as the article does. */
export const rankOfCharacter = (character: Character) =>
  rankOf({ ...character, recent: [] }, rankSchema.nullable().parse(character.diploma), 'whole')

export function readSheets(input: unknown, path: PropertyKey[]): Sheets {
  const parsed = sheetsSchema.safeParse(input)
  if (parsed.success) return parsed.data
  const issue = firstIssue(parsed.error)
  throw invalid(describeIssue({ path: [...path, ...issue.path], message: issue.message }))
}

/** Those of the sheets that have lost more than they had to lose, with that mended. */
export function cappedAmong(sheets: Sheets): Sheets {
  const mended = DISCIPLINES.flatMap(({ id, campaign }) => {
    const capped = sheets[id] !== undefined && campaign.capped?.(sheets[id])
    return capped && !isDeepStrictEqual(capped, sheets[id]) ? [[id, capped]] : []
  })
  return Object.fromEntries(mended)
}

/** Sheets as a game master has just written them. */
export function writtenSheets(input: unknown) {
  const sheets = readSheets(input, ['sheets'])
  const [over] = Object.keys(cappedAmong(sheets))
  if (over)
    throw invalid(`sheets.${over}.damage: cannot be more than the HP that there are to lose`)
  return sheets
}
