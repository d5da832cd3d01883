import { type CharacterFile, MAX_CHARACTERS, type TableAct } from '@wandplay/protocol'
import { newId } from '../ids.ts'
import { invalid } from '../refusal.ts'
import { spreadName } from './renaming.ts'
import { readSheets } from './sheets.ts'
import { type Sitting, saveSheets } from './sitting.ts'
import { readCharacterFile } from './tasks.ts'

type Draft = Partial<Omit<CharacterFile['characters'][number], 'sheets'>> & {
  name: string
  npc: boolean
  sheets: string
}

export async function enrol({ tx, table }: Sitting, drafts: Draft[]) {
  if (table.characters.length + drafts.length > MAX_CHARACTERS) {
    throw invalid(`A table can have ${MAX_CHARACTERS} characters. Remove some first.`)
  }
  const last = Math.max(0, ...table.characters.map(({ place }) => place))
  const data = drafts.map((draft, index) => ({
    ...{ wins: 0, defeats: 0, draws: 0 },
    ...draft,
    id: newId(),
    tableId: table.id,
    place: last + 1 + index,
  }))
  await tx.$executeRaw`
    INSERT INTO "Character" (id, "tableId", place, name, npc, diploma, wins, defeats, draws, sheets)
    SELECT id, "tableId", place, name, npc, diploma, wins, defeats, draws, (sheets #>> '{}')::json
    FROM json_populate_recordset(NULL::"Character", ${JSON.stringify(data)}::json)`
}

export const addCharacter = (sitting: Sitting, draft: TableAct<'add'>) =>
  enrol(sitting, [{ ...draft, sheets: JSON.stringify(readSheets(draft.sheets, [])) }])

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

export const importCharacters = (sitting: Sitting, file: string) =>
  enrol(sitting, sitting.compute(readCharacterFile, file))
