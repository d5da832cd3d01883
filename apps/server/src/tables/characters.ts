import { type CharacterFile, MAX_CHARACTERS, type TableAct } from '@wandplay/protocol'
import { describeIssue, firstIssue } from '@wandplay/rules'
import { asJson } from '../database/json.ts'
import { newId } from '../ids.ts'
import { invalid } from '../refusal.ts'
import { spreadName } from './renaming.ts'
import { sheetsSchema } from './sheets.ts'
import { type Sitting, saveSheets } from './sitting.ts'

type Draft = Partial<CharacterFile['characters'][number]> & { name: string; npc: boolean }

function readSheets(input: unknown, path: PropertyKey[]) {
  const parsed = sheetsSchema.safeParse(input)
  if (parsed.success) return parsed.data
  const issue = firstIssue(parsed.error)
  throw invalid(describeIssue({ path: [...path, 'sheets', ...issue.path], message: issue.message }))
}

export async function enrol(
  { tx, table }: Sitting,
  drafts: Draft[],
  pathOf: (n: number) => PropertyKey[],
) {
  if (table.characters.length + drafts.length > MAX_CHARACTERS) {
    throw invalid(`A table can have ${MAX_CHARACTERS} characters. Remove some first.`)
  }
  const last = Math.max(0, ...table.characters.map(({ place }) => place))
  const data = drafts.map((draft, index) => ({
    ...draft,
    id: newId(),
    tableId: table.id,
    place: last + 1 + index,
    sheets: asJson(readSheets(draft.sheets, pathOf(index))),
  }))
  await tx.character.createMany({ data })
}

export const addCharacter = (sitting: Sitting, draft: TableAct<'add'>) =>
  enrol(sitting, [draft], () => [])

export async function editCharacter(sitting: Sitting, edit: TableAct<'edit'>) {
  const { character: id, sheets, ...data } = edit
  const character = sitting.idleCharacter(id)
  await saveSheets(sitting.tx, character, readSheets(sheets, []))
  if (data.name && data.name !== character.name) await spreadName(sitting, character, data.name)
  const playerId = data.npc ? null : character.playerId
  await sitting.tx.character.update({ where: { id }, data: { ...data, playerId } })
}

export async function removeCharacter(sitting: Sitting, { character }: TableAct<'remove'>) {
  await sitting.tx.character.delete({ where: { id: sitting.idleCharacter(character).id } })
}
